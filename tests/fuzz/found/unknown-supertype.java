class A extends Missing { A() { super(); } }
int x;
