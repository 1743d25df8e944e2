## Verify
