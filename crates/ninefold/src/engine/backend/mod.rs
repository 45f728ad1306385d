//! The instruction sets that the engine runs on, and the choice between them.
#![allow(unsafe_code)]

#[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
mod neon;
#[cfg_attr(all(target_arch = "wasm32", target_feature = "simd128"), path = "simd128.rs")]
mod portable;
#[cfg(target_arch = "x86_64")]
mod x86;

use std::fmt;
use std::sync::LazyLock;

use super::vector::Job;

/// The instructions that the engine runs on. Every back end gives the same answers.
///
/// It prints as the name that `NINEFOLD_BACKEND` takes, such as `avx2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Backend {
    /// x86-64 with AVX-512.
    Avx512,
    /// x86-64 with AVX2.
    Avx2,
    /// 64-bit Arm.
    Neon,
    /// Any processor.
    Portable,
}

impl Backend {
    const FASTEST_FIRST: [Self; 4] = [Self::Avx512, Self::Avx2, Self::Neon, Self::Portable];

    /// The back end in use: the one that the environment variable `NINEFOLD_BACKEND` names, or else the
    /// fastest that this processor has. The variable is read once.
    ///
    /// Fails if it names one that this processor lacks. The engine then runs on the fastest.
    pub fn current() -> Result<Self, BackendError> {
        let (processor, error) = &*CHOICE;
        error.clone().map_or(Ok(processor.backend()), Err)
    }
}

impl fmt::Display for Backend {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Avx512 => "avx512",
            Self::Avx2 => "avx2",
            Self::Neon => "neon",
            Self::Portable => "portable",
        })
    }
}

/// `NINEFOLD_BACKEND` names no back end that this processor has.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("NINEFOLD_BACKEND is {asked:?}, but this processor has only: {available}")]
pub struct BackendError {
    asked: String,
    available: String,
}

static CHOICE: LazyLock<(Processor, Option<BackendError>)> = LazyLock::new(|| {
    let asked = std::env::var_os("NINEFOLD_BACKEND").unwrap_or_default();
    let asked = asked.to_string_lossy();
    let named = |processor: &Processor| asked.eq_ignore_ascii_case(&processor.backend().to_string());
    if let Some(processor) = Processor::all().find(|processor| asked.is_empty() || named(processor)) {
        return (processor, None);
    }
    let available: Vec<_> = Processor::all().map(|processor| processor.backend().to_string()).collect();
    let error = BackendError { asked: asked.into_owned(), available: available.join(", ") };
    (Processor::all().next().unwrap_or(Processor(Backend::Portable)), Some(error))
});

/// A back end, and the proof that this processor has it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Processor(Backend);

impl Processor {
    pub(super) fn current() -> Self {
        CHOICE.0
    }

    /// Those that can run here, fastest first.
    pub(super) fn all() -> impl Iterator<Item = Self> {
        let is_here = |backend: &Backend| match backend {
            #[cfg(target_arch = "x86_64")]
            Backend::Avx512 => x86::has_avx512(),
            #[cfg(target_arch = "x86_64")]
            Backend::Avx2 => x86::has_avx2(),
            #[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
            Backend::Neon => true,
            other => *other == Backend::Portable,
        };
        Backend::FASTEST_FIRST.into_iter().filter(is_here).map(Self)
    }

    pub(super) fn backend(self) -> Backend {
        self.0
    }

    #[inline]
    pub(super) fn run<J: Job>(self, job: J) -> J::Output {
        match self.0 {
            // SAFETY: `all` made this value only after `has_avx512` said yes.
            #[cfg(target_arch = "x86_64")]
            Backend::Avx512 => unsafe { x86::run_avx512(job) },
            // SAFETY: `all` made this value only after `has_avx2` said yes.
            #[cfg(target_arch = "x86_64")]
            Backend::Avx2 => unsafe { x86::run_avx2(job) },
            #[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
            Backend::Neon => neon::run(job),
            _ => portable::run(job),
        }
    }
}
