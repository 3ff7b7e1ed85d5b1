//! Shots, blows and defeats.

pub mod deed;
pub mod hits;
pub mod shots;
mod strike;
