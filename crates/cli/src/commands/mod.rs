//! One file for each command, and what several of them share.

pub mod check;
pub mod convert;
pub mod count;
pub mod diagnosis;
pub mod manual;
pub mod solve;
mod verdict;
