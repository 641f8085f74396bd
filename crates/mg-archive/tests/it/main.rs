//! Tests of `mg_archive::read` on inputs that are built here.
#![cfg(test)]

mod containers;
mod corpus;
mod damage;
mod directories;
mod limits;
mod members;
mod pack;
mod parts;
mod properties;
mod refusals;
mod support;
