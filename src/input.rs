//! Reading files, and saying where they are wrong.
