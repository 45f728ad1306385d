//! One file for each command, and what several of them share.

pub mod check;
pub mod convert;
pub mod count;
pub mod diagnosis;
pub mod explain;
pub mod hint;
pub mod manual;
pub mod solve;
mod steps;
mod verdict;
