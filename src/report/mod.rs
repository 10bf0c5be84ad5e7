//! Tables, reports and plots.
