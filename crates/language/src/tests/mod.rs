mod completeness;
mod speaking;
