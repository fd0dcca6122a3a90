//! The page's calculator is a committed WebAssembly file. It must answer as the sources do.

use std::fs::File;
use std::io::Read;

use flate2::read::GzDecoder;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use value_view::calculator::{name_answer, view_answer};
use wasmi::{Engine, Instance, Module, Store};

const PACKED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../report/src/page/calculator.wasm.gz");

/// Values of every shape that a name or a view treats in its own way.
const VALUES: &[&str] = &[
    "0",
    "-3/4",
    "*2",
    "1^*",
    "v3",
    "+-1",
    "+-(0,*,{1|0})",
    "{3||2|1}",
    "{1,*|^,{1|-2}}",
    "1Tiny(2)",
    "^<2>",
    "^[3]*",
    "{^^|v}",
    "+-1 + 2·miny(2)",
];

/// A text for each piece of the grammar and for each kind of refusal.
const TEXTS: &[&str] = &[
    "cool({2|0},1/2)",
    "heat(*,2)",
    "overheat(1/2,1*,1)",
    "freeze({2|0})",
    "norton_product(1/2,^)",
    "conway_product(*2,*3)",
    "pow(^,2)",
    "pow_to(^,3)",
    "*:1",
    "abs(-3)/2",
    "max(1,2)",
    "*[[2]#,0]",
    "a := {2|0}; {a|a+1}",
    "count(X in followers(*3), X <> 0 and not X == *)",
    "2·upstar + down",
    r"\left\{ \frac{1}{2} \mid \uparrow^2 \right\}",
    r"$+_{2}$",
    "{0 ‖ 0 | −2}",
    "⁵⁄₂",
    "⧾₂",
    "1_000",
    "",
    "1/3",
    "1/0",
    "0.1",
    "{1|0",
    "{1|0|-1}",
    "{1}",
    "1 2",
    "1,2",
    "()",
    "1 < 2",
    "3*{2|0}",
    "6·^*",
    "birthday(*) + 2^5",
    "on",
    "G",
    "temprature(1)",
    "junk",
    "1 & 0",
    "1 $",
    "a := 1",
    "cool(1)",
    "cool(+-1,-1)",
    "number(*)",
    "max(0,*)",
    "9223372036854775807+1",
    "heat(*70000,1)",
    "$2^5$",
    "heat(*300,1)",
    "↑^*",
    "↑^",
    r"$1^*$",
    "⧾₂∗",
    "⧾2∗",
    "{0|2}:1",
    "* || 0",
    "1 + 3/2^4",
    "2↑ + *",
    "1 < |2",
    "a := 1; a+-a",
    "{0|pass}",
    "sum(1)",
    "Left",
    "{left_options(*2), 1 | followers(v)}",
    "count(X in followers(^*), X <| 0 iff -inf < 2·order(X))",
];

/// What chance splices into those texts.
const PIECES: &[&str] = &[
    "{", "}", "|", "||", ",", "(", ")", "+", "-", "+-", "*", "^", "↑", "½", "2", "3/4", ":", "·",
    "<", " ", "⧾", "₂", r"\ast", ".Mean",
];

/// The committed calculator, run by an interpreter.
struct Calculator {
    store: Store<()>,
    instance: Instance,
}

impl Calculator {
    fn load() -> Calculator {
        let mut bytes = Vec::new();
        GzDecoder::new(File::open(PACKED).unwrap()).read_to_end(&mut bytes).unwrap();
        let engine = Engine::default();
        let module = Module::new(&engine, &bytes).unwrap();
        let mut store = Store::new(&engine, ());
        let instance = Instance::new(&mut store, &module, &[]).unwrap();
        Calculator { store, instance }
    }

    /// The address of the shared text, once it is so many `bytes` long.
    fn room(&mut self, bytes: usize) -> usize {
        let room = self.instance.get_typed_func::<u32, u32>(&self.store, "room").unwrap();
        room.call(&mut self.store, bytes as u32).unwrap() as usize
    }

    /// Calls the function `question` on `text`, as the page's script does.
    fn ask(&mut self, question: &str, text: &str) -> String {
        let memory = self.instance.get_memory(&self.store, "memory").unwrap();
        let address = self.room(text.len());
        memory.write(&mut self.store, address, text.as_bytes()).unwrap();

        let function = self.instance.get_typed_func::<(), u32>(&self.store, question).unwrap();
        let length = function.call(&mut self.store, ()).unwrap() as usize;
        let address = self.room(length);
        String::from_utf8(memory.data(&self.store)[address..address + length].to_vec()).unwrap()
    }

    fn assert_answers(&mut self, question: &str, text: &str, native: &str) {
        let committed = self.ask(question, text);
        assert_eq!(
            committed, native,
            "the page's calculator has an old {question} of `{text}`: run make calculator"
        );
    }
}

/// One of the given texts, with a piece in place of up to one character.
fn spliced_text(random: &mut impl Rng) -> String {
    let texts = if random.random() { VALUES } else { TEXTS };
    let mut text: Vec<char> = texts.choose(random).unwrap().chars().collect();
    let start = random.random_range(0..=text.len());
    let end = text.len().min(start + random.random_range(0..2));
    text.splice(start..end, PIECES.choose(random).unwrap().chars());
    String::from_iter(text)
}

#[test]
fn the_committed_calculator_names_and_refuses_as_the_sources_do() {
    let mut calculator = Calculator::load();
    let mut first_signs = String::new();
    for text in VALUES.iter().chain(TEXTS) {
        let native = name_answer(text);
        calculator.assert_answers("name", text, &native);
        first_signs.push_str(&native[..1]);
    }
    assert!("=!?".chars().all(|sign| first_signs.contains(sign)), "{first_signs}");

    let mut random = Xoshiro256PlusPlus::seed_from_u64(1982);
    for _ in 0..400 {
        let text = spliced_text(&mut random);
        let native = name_answer(&text);
        // Steps count bytes, and a pointer has fewer in WebAssembly, so the limits do not quite agree.
        if native != "?" {
            calculator.assert_answers("name", &text, &native);
        }
    }
}

#[test]
fn the_committed_calculator_shows_the_views_that_the_sources_do() {
    let mut calculator = Calculator::load();
    for text in VALUES.iter().chain(&["1/3"]) {
        calculator.assert_answers("view", text, &view_answer(text));
    }
}
