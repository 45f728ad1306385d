//! The value of `--timeout`.

use std::time::Duration;

pub fn parse(text: &str) -> Result<Duration, &'static str> {
    (text.parse().ok())
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())
        .filter(|timeout| !timeout.is_zero())
        .ok_or("expected a number of seconds above 0, such as 10 or 0.5")
}
