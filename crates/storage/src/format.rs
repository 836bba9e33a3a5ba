//! A stored file's format number.

/// Formats count from 1 up to the newest that is `known`.
pub fn check_format(found: i64, known: i64) -> Result<(), String> {
    if found > known {
        Err(format!("format {found} needs a newer Flockout; this one reads up to format {known}"))
    } else if found < 1 {
        Err(format!("there is no format {found}"))
    } else {
        Ok(())
    }
}
