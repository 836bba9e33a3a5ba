//! Tests that read whole files.
