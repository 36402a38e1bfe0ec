//! Data that is baked in or, where there is an allocator, may be read at run time.

#[cfg(feature = "alloc")]
pub(crate) type Held<T> = alloc::borrow::Cow<'static, T>;
#[cfg(feature = "alloc")]
pub(crate) use alloc::borrow::Cow::Borrowed as held;

#[cfg(not(feature = "alloc"))]
pub(crate) type Held<T> = &'static T;
#[cfg(not(feature = "alloc"))]
pub(crate) use core::convert::identity as held;
