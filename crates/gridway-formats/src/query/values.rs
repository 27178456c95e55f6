//! How the value of each field of a request is written in JSON.

use std::collections::BTreeMap;
use std::fmt;
use std::marker::PhantomData;

use gridway::{Diagonals, Point, Terrain};
use serde::de::{Error, IgnoredAny, SeqAccess, Unexpected, Visitor};
use serde::{Deserialize, Deserializer};

/// The field `at`, which is one position for `set` and `region`, and a list for `flow`.
pub enum At {
    One(Point),
    Many(Vec<Point>),
}

/// Stands in for `Deserialize`, which the engine's types lack.
pub trait Value: Sized {
    fn read<'de, D: Deserializer<'de>>(json: D) -> Result<Self, D::Error>;
}

struct Json<T>(T);

impl<'de, T: Value> Deserialize<'de> for Json<T> {
    #[inline]
    fn deserialize<D: Deserializer<'de>>(json: D) -> Result<Self, D::Error> {
        T::read(json).map(Json)
    }
}

/// A field that is `null` counts as left out.
#[inline]
pub fn optional<'de, D: Deserializer<'de>, T: Value>(json: D) -> Result<Option<T>, D::Error> {
    Ok(Option::<Json<T>>::deserialize(json)?.map(|value| value.0))
}

macro_rules! values {
    ($($type:ty: |$json:ident| $read:expr;)+) => {
        $(impl Value for $type {
            #[inline]
            fn read<'de, D: Deserializer<'de>>($json: D) -> Result<Self, D::Error> {
                $read
            }
        })+
    };
}

values! {
    bool: |json| Self::deserialize(json);
    f64: |json| Self::deserialize(json);
    String: |json| Self::deserialize(json);
    BTreeMap<u8, f64>: |json| {
        let costs = BTreeMap::<String, f64>::deserialize(json)?.into_iter();
        let bad = |key: &str| D::Error::invalid_value(Unexpected::Str(key), &TERRAIN);
        costs.map(|(key, cost)| Ok((key.parse().map_err(|_| bad(&key))?, cost))).collect()
    };
    Diagonals: |json| String::deserialize(json)?.parse().map_err(D::Error::custom);
    i32: |json| json.deserialize_i64(Whole::new("a whole number on the map"));
    u32: |json| json.deserialize_i64(Whole::new("a whole number from 0 to 4294967295"));
    Terrain: |json| json.deserialize_i64(Whole::new(TERRAIN)).map(Terrain);
    Point: |json| json.deserialize_seq(Numbers(POSITION)).map(Point::from);
    (Point, Terrain): |json| {
        let [x, y, terrain] = json.deserialize_seq(Numbers("an edit, [x,y,terrain]"))?;
        Ok((Point::new(x, y), Terrain(Whole::new(TERRAIN).visit_i64(terrain.into())?)))
    };
    Item: |json| json.deserialize_any(ItemVisitor);
    At: |json| {
        let items = Vec::<Item>::read(json)?;
        if let [Item::Number(x), Item::Number(y)] = items[..] {
            return Ok(At::One(Point::new(x, y)));
        }
        let points = items.into_iter().map(|item| match item {
            Item::Position(at) => Ok(at),
            Item::Number(_) => Err(D::Error::custom("expected [x,y] or [[x,y],...]")),
        });
        points.collect::<Result<_, _>>().map(At::Many)
    };
}

impl<T: Value> Value for Vec<T> {
    fn read<'de, D: Deserializer<'de>>(json: D) -> Result<Self, D::Error> {
        Ok(Vec::<Json<T>>::deserialize(json)?.into_iter().map(|item| item.0).collect())
    }
}

const POSITION: &str = "a position, [x,y]";
const TERRAIN: &str = "a terrain from 0 to 255";

/// An integer, also when written `3.0`, as languages with only one kind of number do.
struct Whole<T>(&'static str, PhantomData<T>);

impl<T> Whole<T> {
    fn new(expected: &'static str) -> Self {
        Self(expected, PhantomData)
    }
}

impl<T: TryFrom<i64> + TryFrom<u64>> Visitor<'_> for Whole<T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0)
    }

    #[inline]
    fn visit_u64<E: Error>(self, number: u64) -> Result<T, E> {
        number.try_into().map_err(|_| E::invalid_value(Unexpected::Unsigned(number), &self))
    }

    fn visit_i64<E: Error>(self, number: i64) -> Result<T, E> {
        number.try_into().map_err(|_| E::invalid_value(Unexpected::Signed(number), &self))
    }

    fn visit_f64<E: Error>(self, number: f64) -> Result<T, E> {
        let whole = (number as i64).try_into().ok().filter(|_| number.fract() == 0.0);
        whole.ok_or_else(|| E::invalid_value(Unexpected::Float(number), &self))
    }
}

/// A list of exactly `N` integers.
struct Numbers<const N: usize>(&'static str);

impl<'de, const N: usize> Visitor<'de> for Numbers<N> {
    type Value = [i32; N];

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0)
    }

    #[inline]
    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<[i32; N], A::Error> {
        let mut numbers = [0; N];
        for (read, number) in numbers.iter_mut().enumerate() {
            Json(*number) =
                list.next_element()?.ok_or_else(|| Error::invalid_length(read, &self))?;
        }
        match list.next_element::<IgnoredAny>()? {
            Some(_) => Err(Error::custom(format_args!("too many numbers, expected {}", self.0))),
            None => Ok(numbers),
        }
    }
}

/// An element of `at`: a coordinate, or a whole position.
enum Item {
    Number(i32),
    Position(Point),
}

struct ItemVisitor;

impl<'de> Visitor<'de> for ItemVisitor {
    type Value = Item;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a whole number or a position")
    }

    fn visit_u64<E: Error>(self, number: u64) -> Result<Item, E> {
        self.visit_f64(number as f64)
    }

    fn visit_i64<E: Error>(self, number: i64) -> Result<Item, E> {
        self.visit_f64(number as f64)
    }

    fn visit_f64<E: Error>(self, number: f64) -> Result<Item, E> {
        i32::read(serde::de::value::F64Deserializer::new(number)).map(Item::Number)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, list: A) -> Result<Item, A::Error> {
        Numbers(POSITION).visit_seq(list).map(|at| Item::Position(at.into()))
    }
}
