//! The store, through its public face and real files.
