//! One list that yields an enum, its variants in order, and the facts about each.

/// Declares `enum $kind`, `$kind::ALL` and `$kind::spec`, so that a kind is written down once.
macro_rules! catalogue {
    ($(#[$doc:meta])* $kind:ident: $spec:ty { $($variant:ident => $value:expr,)+ }) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        #[derive(serde::Serialize, serde::Deserialize)]
        $(#[$doc])*
        pub enum $kind {
            $($variant,)+
        }

        impl $kind {
            pub const ALL: &[Self] = &[$(Self::$variant,)+];

            pub const fn spec(self) -> &'static $spec {
                match self {
                    $(Self::$variant => &const { $value },)+
                }
            }
        }
    };
}

pub(crate) use catalogue;
