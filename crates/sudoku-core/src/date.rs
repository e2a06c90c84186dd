use std::fmt;

/// Days in 400 Gregorian years, after which the calendar repeats.
const DAYS_PER_ERA: i32 = 146_097;
/// Days from 1 March of the year 0 to 1 January 1970.
const EPOCH: i32 = 719_468;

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
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Date {
    year: u16,
    month: u8,
    day: u8,
}

impl Date {
    const FIRST: Self = Self { year: 1, month: 1, day: 1 };
    const LAST: Self = Self { year: 9999, month: 12, day: 31 };

    /// The date, if the calendar has it. Months and days count from 1.
    pub fn new(year: u16, month: u8, day: u8) -> Option<Self> {
        let date = Self { year, month, day };
        Self::from_day_number(date.day_number()).filter(|&real| real == date)
    }

    /// The date `number` days after 1 January 1970, if it is in range.
    pub fn from_day_number(number: i32) -> Option<Self> {
        if !(Self::FIRST.day_number()..=Self::LAST.day_number()).contains(&number) {
            return None;
        }
        // Years start in March here, which puts the leap day last.
        let (era, of_era) = ((number + EPOCH) / DAYS_PER_ERA, (number + EPOCH) % DAYS_PER_ERA);
        let years = (of_era - of_era / 1460 + of_era / 36_524 - of_era / (DAYS_PER_ERA - 1)) / 365;
        let of_year = of_era - days_in_years(years);
        let months = (5 * of_year + 2) / 153;
        Some(Self {
            year: (era * 400 + years + months / 10) as u16,
            month: ((months + 2) % 12 + 1) as u8,
            day: (of_year - days_in_months(months) + 1) as u8,
        })
    }

    /// The number of days since 1 January 1970, a Thursday.
    pub const fn day_number(self) -> i32 {
        let years = self.year as i32 - (self.month < 3) as i32;
        days_in_years(years) + days_in_months((self.month as i32 + 9) % 12) + self.day as i32 - 1 - EPOCH
    }

    /// The year.
    pub const fn year(self) -> u16 {
        self.year
    }

    /// The month, from 1.
    pub const fn month(self) -> u8 {
        self.month
    }

    /// The day of the month, from 1.
    pub const fn day(self) -> u8 {
        self.day
    }
}

const fn days_in_years(years: i32) -> i32 {
    years * 365 + years / 4 - years / 100 + years / 400
}

/// The days in the first `months` months from March.
const fn days_in_months(months: i32) -> i32 {
    (153 * months + 2) / 5
}

/// As `2027-01-31`.
impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:04}-{:02}-{:02}", self.year, self.month, self.day)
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
        assert_eq!(Date::new(1, 1, 1), Some(Date::FIRST));
        assert_eq!(Date::new(9999, 12, 31), Some(Date::LAST));
        assert_eq!(Date::from_day_number(i32::MAX), None);
        assert_eq!(Date::from_day_number(i32::MIN), None);
    }
}
