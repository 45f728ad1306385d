//! For `#[serde(with)]` on what only a build with variants has use for. The page's first module then has no code to
//! read or write it.

use ninefold::Rules;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};

const MISSING: &str = "this needs variants";

pub(crate) fn serialize<T: Serialize, S: Serializer>(value: &T, to: S) -> Result<S::Ok, S::Error> {
    if Rules::HAS_VARIANTS { value.serialize(to) } else { Err(ser::Error::custom(MISSING)) }
}

pub(crate) fn deserialize<'a, T: Deserialize<'a>, D: Deserializer<'a>>(from: D) -> Result<T, D::Error> {
    if Rules::HAS_VARIANTS { T::deserialize(from) } else { Err(de::Error::custom(MISSING)) }
}
