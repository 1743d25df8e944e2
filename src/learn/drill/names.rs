//! What the parts of a service are called. Seeds choose by the order and the length of each list, so they must stay.
//!
//! A leak takes its name from the same list as the innocent holders beside it.

/// A class, and the static field that holds its instances.
pub type Holder = (&'static str, &'static str);

pub const SERVICES: &[&str] = &[
    "checkout-api",
    "order-service",
    "search-gateway",
    "ticket-office",
    "parcel-tracker",
    "billing-engine",
    "feed-builder",
    "stock-keeper",
    "fare-finder",
    "coupon-center",
];

pub const REQUESTS: &[&str] = &["RequestContext", "JsonNode", "HttpHeader", "QueryParam"];

pub const IN_HEAP: &[Holder] = &[
    ("Product", "Catalog.byId"),
    ("PriceRule", "Pricing.rules"),
    ("UserProfile", "Profiles.cache"),
    ("Route", "Router.table"),
    ("Listener", "EventBus.listeners"),
    ("Timer", "Metrics.timers"),
    ("Template", "Templates.compiled"),
    ("GeoCell", "GeoIndex.cells"),
    ("Permission", "Access.grants"),
    ("Posting", "SearchIndex.terms"),
    ("QueryPlan", "Planner.plans"),
    ("Translation", "Messages.bundles"),
];

pub const IN_METASPACE: &[Holder] = &[
    ("ProxyClass", "Proxies.generated"),
    ("ScriptClass", "Scripts.loaded"),
    ("MapperClass", "Mappers.byType"),
    ("RuleClass", "RuleEngine.compiled"),
    ("PluginClass", "Plugins.loaders"),
];

pub const IN_DIRECT: &[Holder] = &[
    ("SocketBuffer", "Channels.buffers"),
    ("UploadBuffer", "Uploads.chunks"),
    ("PageBuffer", "PageStore.pages"),
    ("FrameBuffer", "Codec.frames"),
    ("SendBuffer", "Producer.batches"),
];

pub const SESSIONS: &[Holder] = &[("Session", "Sessions.open"), ("Cart", "Carts.active"), ("Token", "Tokens.issued")];

pub const BATCHES: &[Holder] = &[("Order", "Orders.pending"), ("Event", "Outbox.queue"), ("Row", "Importer.batch")];

pub const LARGE: &[Holder] = &[("byte[]", "Exports.current"), ("char[]", "Reports.text"), ("int[]", "Images.pixels")];
