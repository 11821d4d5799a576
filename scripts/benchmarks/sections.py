"""The commands that give the figures of each section, but for the comparison of speeds."""

STRENGTH = "cargo bench --quiet --bench strength --"
SIMULATION = "python domino-py/benchmarks/simulation.py"

# The variant, the bot, its rival, and the pairs of matches.
DUELS = [
    *(
        ("fives-and-threes", bot, "textbook", 300)
        for bot in ["casual", "greedy", "skilled", "expert"]
    ),
    ("fives-and-threes", "master", "textbook", 400),
    ("fives-and-threes", "master", "expert", 300),
    ("block", "master", "expert", 200),
    ("partnership", "master", "expert", 75),
    ("all-fives", "master", "expert", 150),
    ("dominican", "master", "expert", 75),
    *(
        (variant, "casual", rival, 1000)
        for variant in ["fives-and-threes", "block", "partnership"]
        for rival in ["random", "greedy"]
    ),
]

# By variant, the pairs of matches between expert and greedy.
AGAINST_GREEDY = {
    "fives-and-threes": 100,
    "block": 40,
    "shake-the-bones": 30,
    "five-chain-three": 30,
    "cuban": 40,
    "bad-neighbor": 80,
    "international": 60,
    "mexican-partners": 60,
    "colombian": 20,
    "egyptian": 20,
    "dominican": 20,
    "doscientos": 20,
    "puerto-rican": 20,
    "chiva": 20,
    "jamaican": 10,
    "cut-throat": 10,
    "haitian": 20,
    "brazilian": 20,
    "manaus": 20,
    "milo": 20,
    "kozel": 20,
    "french": 10,
    "gaple": 100,
    "mexican-train-run": 4,
    "pub-league": 20,
    "sniff": 10,
    "all-threes": 10,
    "bergen": 20,
    "sebastopol": 10,
    "cross": 20,
    "cyprus": 10,
    "tiddle-a-wink": 100,
}

COMMANDS = {
    "playouts": [
        "cargo bench --quiet --bench playouts",
        "python domino-py/benchmarks/loop.py",
        f"{SIMULATION} memory",
    ],
    "solver": [
        "cargo bench --quiet --bench solver",
        "cargo bench --quiet -p domino-tricks --bench solver",
    ],
    "bots": [
        *(
            f"{STRENGTH} {variant} bot={bot} against={rival} seed=5000000 pairs={pairs}"
            for variant, bot, rival, pairs in DUELS
        ),
        f"{STRENGTH} partnership rounds=1 seed=1000000 pairs=500",
        *(f"{STRENGTH} {variant} seed=1000000 pairs={n}" for variant, n in AGAINST_GREEDY.items()),
        f"{STRENGTH} seed=2000000 pairs=6",
        "python domino-py/benchmarks/against_dominoes.py --pairs 120 --seed 1000000",
    ],
    "advice": [
        "cargo bench --quiet --bench calibration -- nodes=100000 seed=7000000",
        "cargo bench --quiet --bench calibration -- all-fives nodes=400000 every=15 seed=7000000",
    ],
    "tricks": ["cargo bench --quiet -p domino-tricks --bench strength"],
    "rows": [f"{SIMULATION} rows --cpu"],
    "messages": ["cargo test --quiet -p domino-core --test suite under_400 -- --nocapture"],
    "typescript": ["scripts/web build", "sh -c 'cd domino-web && node bench/speed.js'"],
    "beliefs": ["cargo bench --quiet --bench beliefs"],
    "files": [f"cargo bench --quiet --bench {name}" for name in ["loading", "pictures", "puzzles"]],
    "screens": ["cargo test --quiet -p domino-core --test suite pictures_ -- --nocapture"],
    "robustness": [
        "cargo run --quiet --profile checked --example soak -- 100000",
        "cargo run --quiet --profile checked -p domino-tricks --example soak_tricks -- 20000",
        "scripts/fuzz 40",
    ],
}
