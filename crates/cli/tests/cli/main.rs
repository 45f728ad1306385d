//! Tests of the built `ninefold` command.

#[cfg(unix)]
mod docs;
mod support;

use support::*;
