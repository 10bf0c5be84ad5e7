//! From specs to goldens.
