//! Tests of the built `ninefold` command.

mod answers;
mod convert;
#[cfg(unix)]
mod docs;
mod explain;
mod files;
mod streaming;
mod rate;
mod support;

use support::*;
