//! Tests of the Descent.
