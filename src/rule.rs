//! Each selector's rule, once, as plain functions whose parameters are values.
//!
//! The crate's types call these with constants, and the `nespick` command calls them with the
//! numbers in a spec. They are public only for that, and may change in any release.
//!
//! A rule takes the fields of its state one by one, and its tables as slices. It is always inlined,
//! so that a constant parameter costs nothing.

pub use crate::bag::{growing_rule as growing_bag, preview_rule as preview, rule as bag};
pub use crate::balancer::rule as balancer;
pub use crate::cells::rule as free_cells;
pub use crate::chance::rule as odds;
pub use crate::generator::{fair16_rule as fair16, fair32_rule as fair32};
pub use crate::history::rule as history;
pub use crate::list::{growing_rule as growing_list, rule as list};
pub use crate::lru::{growing_rule as growing_lru, ring_rule as ring_lru, rule as lru};
pub use crate::no_repeat::{rare_rule as rare_repeat, rule as no_repeat};
pub use crate::pity::{fine_rule as fine_pity, rule as pity};
pub use crate::range::{rule as range, wide_rule as wide_range};
pub use crate::slice::{choose_rule as choose, shuffle_rule as shuffle};
pub use crate::sweep::rule as sweep;
pub use crate::weighted::{fine_rule as fine_weighted, rule as weighted, tables_rule as tables};
