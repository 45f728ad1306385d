//! Tests of the built `ninefold` command.

#[cfg(unix)]
mod docs;
mod explain;
mod support;

use support::*;
