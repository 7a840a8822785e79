//! What `parlour odds` can be asked about a Matrix Game.

use parlour_core::{
    Fault, Refusal,
    tools::odds::{Asked, Chances, Question},
};

use crate::v2::{
    CONTEST_LIMIT, contest_odds,
    formula::Formula,
    odds,
    wire::{Rating, Test},
};

pub fn all() -> Vec<Question> {
    let about = "Whether a Matrix Game's argument succeeds; with no options, for each rating (M5, M14, M15)";
    vec![
        Question::new("argument", about, "--rating strong --against weak", argument)
            .value("rating", "RATING", "The referee's rating: very-strong, strong, average, weak, very-weak or stupid")
            .value("pros", "N", "The pros accepted, for a throw of two dice")
            .value("cons", "N", "The cons accepted")
            .value("poll", "A,B,C", "The table's votes, in per cent")
            .value("against", "RATING,…", "The ratings of counter-arguments; all are thrown until one is left"),
        Question::new("throw", "The chance of each total of some dice (M20)", "2d6kh1", throw).operand(
            "formula",
            "FORMULA",
            "The dice: 1d20, 3d6+1, 2d6kh1, 2d6kl1, or a pool such as '5d6>=5'",
        ),
    ]
}

fn throw(asked: &Asked) -> Result<Vec<Chances>, Refusal> {
    let written = asked.given.get("formula").map(|words| words.concat()).unwrap_or_default();
    let dice: Formula = written.parse().map_err(|why: String| Refusal::malformed("formula", why))?;
    Ok(vec![Chances::new("outcomes", format!("The total of {}:", dice.in_words()), dice.spread().outcomes())])
}

fn argument(asked: &Asked) -> Result<Vec<Chances>, Refusal> {
    let ratings = Rating::ALL.map(|rating| (rating.label().replace(' ', "-"), Test::Rated { rating }));
    let count = |name| asked.number(name, 0..=u8::MAX.into()).map(|count| count.map(|count| count as u8));
    let (pros, cons) = (count("pros")?, count("cons")?);
    let votes: Vec<u8> = asked.numbers("poll", 0..=100)?.into_iter().map(|vote| vote as u8).collect();
    let counters = asked.choices("against", &ratings)?;
    let test = match (asked.choice("rating", &ratings)?, pros.or(cons), &votes[..]) {
        (Some(rated), None, []) => rated,
        (None, Some(_), []) => Test::ProsAndCons { pros: pros.unwrap_or(0), cons: cons.unwrap_or(0) },
        (None, None, [_, ..]) => Test::polled(&votes),
        (None, None, []) if counters.is_empty() => {
            let each = ratings.map(|(word, test)| (word.replace('-', "_"), odds(test)));
            return Ok(vec![Chances::new("ratings", "An argument succeeds if it is rated:".into(), each).separate()]);
        }
        _ => {
            return Err(Refusal::malformed(
                "rating",
                "Judge it in one way: by --rating, --pros and --cons, or --poll.",
            ));
        }
    };
    let said = test.described();
    if counters.is_empty() {
        let heading = format!("An argument ({}) needs {}:", said.label, said.needs);
        return Ok(vec![Chances::new("outcomes", heading, [("succeeds", said.chance), ("fails", 1.0 - said.chance)])]);
    }
    let too_many = || Refusal::new(Fault::Malformed, format!("A contest has at most {CONTEST_LIMIT} arguments."));
    let stands = contest_odds(&[&[test], &counters[..]].concat()).ok_or_else(too_many)?;
    let none = if stands.iter().all(|&chance| chance == 0.0) { 1.0 } else { 0.0 };
    let names = ["succeeds".to_owned()].into_iter().chain((1..).map(|n: usize| format!("counter_{n}_succeeds")));
    let results = names.zip(stands).chain([("none_succeeds".to_owned(), none)]);
    Ok(vec![Chances::new("outcomes", format!("An argument ({}) is countered:", said.label), results)])
}
