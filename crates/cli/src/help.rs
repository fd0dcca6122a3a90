//! The layout of `--help`: the commands by what they are for, and the examples of each.
//!
//! The tests run every example.

use clap::Command;
use itertools::Itertools;

/// Commands that serve one purpose.
struct Purpose {
    heading: &'static str,
    topics: &'static [Topic],
}

/// The help of one command.
struct Topic {
    name: &'static str,
    /// What follows `daybook NAME` in each example.
    examples: &'static [&'static str],
}

const PURPOSES: &[Purpose] = &[
    Purpose {
        heading: "Censuses and published figures",
        topics: &[
            Topic {
                name: "census",
                examples: &[
                    "--day 2 --xlsx --report",
                    "--day 0..3 --universe all,all-small",
                    "--max-options 1,1 --max-options 2,2",
                ],
            },
            Topic { name: "essays", examples: &["--essay 6", "--published-only --all"] },
        ],
    },
    Purpose {
        heading: "Questions about a day",
        topics: &[
            Topic {
                name: "select",
                examples: &[
                    "--where 'G+G == *' --show temperature",
                    "--by outcome,thermal_class --pivot",
                    "--day 2 --pairs distinct --where 'G <> H'",
                ],
            },
            Topic {
                name: "check",
                examples: &[
                    "'mean(G+H) == mean(G) + mean(H)' --day 2",
                    "'temperature <= 3' --day 4",
                ],
            },
            Topic {
                name: "count",
                examples: &["values --day 0..4", "values --day 4 --where 'temperature > 2'"],
            },
            Topic { name: "sample", examples: &["--day 3 --count 5", "--self-negative --seed 7"] },
            Topic { name: "group", examples: &["--day 2", "'^' '*2' '{1|0}'"] },
        ],
    },
    Purpose {
        heading: "Single values",
        topics: &[
            Topic {
                name: "eval",
                examples: &[
                    "'{1|0} + ^*'",
                    "'{3||2|1}' --show value,mean,temperature",
                    "'+-1' --thermograph switch.svg",
                ],
            },
            Topic { name: "compare", examples: &["'^' '*'", "'{2|0}' 3"] },
            Topic { name: "explain", examples: &["'{^,*|^,0}'", "'^^ >= *'"] },
            Topic { name: "join", examples: &["0 '*' --day 2", "'^' '*'"] },
            Topic { name: "meet", examples: &["0 '*' --day 2", "'^' '*'"] },
            Topic { name: "decompose", examples: &["'{{{3|1}|1}|-1}'", "'{3|1}' --day 2"] },
        ],
    },
    Purpose {
        heading: "Real games",
        topics: &[
            Topic {
                name: "play",
                examples: &["domineering '...|...'", "nim 3,4,5 --line", "clobber 3x4 --outcome"],
            },
            Topic { name: "find", examples: &["'^*'", "5/4"] },
            Topic {
                name: "sweep",
                examples: &["clobber --max-size 5", "col snort --max-size 3 --out graphs"],
            },
            Topic { name: "witnesses", examples: &["", "--format csv"] },
        ],
    },
    Purpose {
        heading: "Long runs and the shell",
        topics: &[
            Topic { name: "merge", examples: &["a.json b.json", "a.json b.json --xlsx"] },
            Topic { name: "completions", examples: &["bash", "zsh"] },
        ],
    },
];

/// `program`, with its commands grouped in its help, and with examples in the help of each.
pub fn arranged(mut program: Command) -> Command {
    let mut overview = String::new();
    for purpose in PURPOSES {
        overview += &format!("{}:\n", purpose.heading);
        for topic in purpose.topics {
            let summary = program.find_subcommand(topic.name).and_then(Command::get_about);
            let summary = summary.map(ToString::to_string).unwrap_or_default();
            overview += &format!("  {:<12} {summary}\n", topic.name);
            program = program.mut_subcommand(topic.name, |command| topic.added_to(command));
        }
        overview += "\n";
    }
    overview += "`daybook COMMAND --help` shows examples of a command, and its options.";
    program.before_help(overview).help_template(
        "{about}\n\n{usage-heading} {usage}\n\n{before-help}Options:\n{options}{after-help}",
    )
}

impl Topic {
    fn added_to(&self, command: Command) -> Command {
        let lines = self.examples.iter().map(|rest| format!("  daybook {} {rest}", self.name));
        let examples = lines.map(|line| line.trim_end().to_owned()).join("\n");
        command.before_help(format!("Examples:\n{examples}")).help_template(
            "{about}\n\n{usage-heading} {usage}\n\n{before-help}{all-args}{after-help}",
        )
    }
}
