use std::fmt;
use std::str::FromStr;

use time::Month;

const EPOCH_JULIAN_DAY: i32 = time::OffsetDateTime::UNIX_EPOCH.to_julian_day();

/// A day of the Gregorian calendar in the years 1 to 9999, with no time zone.
///
/// ```
/// use sudoku_core::Date;
///
/// let leap_day = Date::new(2028, 2, 29).unwrap();
/// let next = Date::from_day_number(leap_day.day_number() + 1).unwrap();
/// assert_eq!(next.to_string(), "2028-03-01");
/// assert_eq!(Date::new(2027, 2, 29), None);
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Date(time::Date);

impl Date {
    /// The date, if the calendar has it. Months and days count from 1.
    pub fn new(year: u16, month: u8, day: u8) -> Option<Self> {
        let month = Month::try_from(month).ok()?;
        Self::within_range(time::Date::from_calendar_date(year.into(), month, day).ok()?)
    }

    /// The date `number` days after 1 January 1970, if it is in range.
    pub fn from_day_number(number: i32) -> Option<Self> {
        Self::within_range(time::Date::from_julian_day(number.checked_add(EPOCH_JULIAN_DAY)?).ok()?)
    }

    fn within_range(date: time::Date) -> Option<Self> {
        (1..=9999).contains(&date.year()).then_some(Self(date))
    }

    /// The number of days since 1 January 1970, a Thursday.
    pub const fn day_number(self) -> i32 {
        self.0.to_julian_day() - EPOCH_JULIAN_DAY
    }

    /// The year.
    pub const fn year(self) -> u16 {
        self.0.year() as u16
    }

    /// The month, from 1.
    pub const fn month(self) -> u8 {
        self.0.month() as u8
    }

    /// The day of the month, from 1.
    pub const fn day(self) -> u8 {
        self.0.day()
    }
}

impl fmt::Debug for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Date")
            .field("year", &self.year())
            .field("month", &self.month())
            .field("day", &self.day())
            .finish()
    }
}

/// As `2027-01-31`.
impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:04}-{:02}-{:02}", self.year(), self.month(), self.day())
    }
}

/// Why a text is not a [`Date`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseDateError {
    /// It is not written as `2027-01-31`.
    #[error("expected a year, month and day, such as 2027-01-31")]
    Malformed,
    /// It is, but as in `2027-02-30`.
    #[error("the calendar has no such day")]
    NoSuchDay,
}

/// From `2027-01-31`.
///
/// ```
/// use sudoku_core::{Date, ParseDateError};
///
/// assert_eq!("2027-01-31".parse().ok(), Date::new(2027, 1, 31));
/// assert_eq!("31-01-2027".parse::<Date>(), Err(ParseDateError::Malformed));
/// ```
impl FromStr for Date {
    type Err = ParseDateError;

    fn from_str(text: &str) -> Result<Self, ParseDateError> {
        let parts = || {
            // A short year would leave the order of the parts in doubt.
            let (year, rest) = text.split_once('-').filter(|(year, _)| year.len() == 4)?;
            let (month, day) = rest.split_once('-')?;
            Some((year.parse().ok()?, month.parse().ok()?, day.parse().ok()?))
        };
        let (year, month, day) = parts().ok_or(ParseDateError::Malformed)?;
        Self::new(year, month, day).ok_or(ParseDateError::NoSuchDay)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn day_numbers_follow_the_calendar() {
        let mut number = 0;
        for year in 1970..=2500 {
            let february = if year % 4 == 0 && (year % 100 != 0 || year % 400 == 0) { 29 } else { 28 };
            for (month, length) in (1..).zip([31, february, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31]) {
                for day in 1..=length {
                    assert_eq!(Date::new(year, month, day).map(Date::day_number), Some(number));
                    number += 1;
                }
                assert_eq!(Date::new(year, month, length + 1), None);
            }
        }
    }

    #[test]
    fn dates_out_of_range_are_refused() {
        for (year, month, day) in [(0, 12, 31), (10_000, 1, 1), (2027, 0, 1), (2027, 13, 1), (65_535, 255, 255)] {
            assert_eq!(Date::new(year, month, day), None);
        }
        let (first, last) = (Date::new(1, 1, 1).unwrap(), Date::new(9999, 12, 31).unwrap());
        assert_eq!((first.to_string(), last.to_string()), ("0001-01-01".into(), "9999-12-31".into()));
        assert_eq!(Date::from_day_number(first.day_number()), Some(first));
        assert_eq!(Date::from_day_number(last.day_number()), Some(last));
        assert_eq!(Date::from_day_number(first.day_number() - 1), None);
        assert_eq!(Date::from_day_number(last.day_number() + 1), None);
        assert_eq!(Date::from_day_number(i32::MAX), None);
        assert_eq!(Date::from_day_number(i32::MIN), None);
    }
}
