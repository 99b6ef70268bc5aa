//! Calls through virtual tables, and destructors.

use crate::{hide, put};

trait Enemy {
    fn hit(&mut self, damage: u8) -> bool;
    fn points(&self) -> u16 {
        10
    }
}

struct Bat(u8);
struct Boss {
    health: u16,
    armour: u8,
}

impl Enemy for Bat {
    fn hit(&mut self, damage: u8) -> bool {
        self.0 = self.0.saturating_sub(damage);
        self.0 == 0
    }
}

impl Enemy for Boss {
    fn hit(&mut self, damage: u8) -> bool {
        self.health -= u16::from(damage - self.armour);
        self.health < 256
    }
    fn points(&self) -> u16 {
        self.health
    }
}

impl Drop for Boss {
    fn drop(&mut self) {
        put(self.health);
    }
}

#[inline(never)]
fn fight(enemy: &mut dyn Enemy) {
    while !enemy.hit(hide(20)) {
        put(enemy.points());
    }
}

pub fn run() {
    fight(&mut Bat(hide(50)));
    fight(&mut Boss { health: hide(300), armour: hide(5) });
}
