_heatmate() {
    local words= files=
    case ${COMP_WORDS[1]} in
    play)
        case $3 in
        --white) words='human random heatmap engine' ;;
        --black) words='human random heatmap engine' ;;
        --fen) words='' ;;
        --pgn) files=-f ;;
        --game) words='' ;;
        --clock) words='' ;;
        --position) words='' ;;
        --style) words='ascii letters unicode speech' ;;
        --color) words='auto always never' ;;
        --book) files=-f ;;
        --tablebases) files=-d ;;
        --letters) words='en de es fr it nl' ;;
        --seed) words='' ;;
        *) words='--white --black --fen --pgn --game --continue --clock --chess960 --position --style --color --fullscreen --no-fullscreen --book --tablebases --letters --seed --help --version' ;;
        esac ;;
    study)
        case $3 in
        --game) words='' ;;
        --fen) words='' ;;
        --engine) words='human random heatmap engine' ;;
        --position) words='' ;;
        --style) words='ascii letters unicode speech' ;;
        --color) words='auto always never' ;;
        --book) files=-f ;;
        --tablebases) files=-d ;;
        --letters) words='en de es fr it nl' ;;
        --seed) words='' ;;
        *) words='--game --fen --engine --chess960 --position --style --color --fullscreen --no-fullscreen --book --tablebases --letters --seed --help --version' files=-f ;;
        esac ;;
    uci)
        case $3 in
        --seed) words='' ;;
        *) words='--seed --help --version' ;;
        esac ;;
    match)
        case $3 in
        --games) words='' ;;
        --clock) words='' ;;
        --openings) files=-f ;;
        --fen) words='' ;;
        --position) words='' ;;
        --concurrency) words='' ;;
        --sprt) words='' ;;
        --output) files=-f ;;
        --book) files=-f ;;
        --letters) words='en de es fr it nl' ;;
        --seed) words='' ;;
        *) words='human random heatmap engine --games --clock --openings --fen --chess960 --position --concurrency --sprt --output --book --letters --seed --help --version' ;;
        esac ;;
    analyze)
        case $3 in
        --fen) words='' ;;
        --lines) words='' ;;
        --depth) words='' ;;
        --time) words='' ;;
        --tablebases) files=-d ;;
        --position) words='' ;;
        --seed) words='' ;;
        *) words='--fen --lines --depth --time --tablebases --chess960 --position --seed --help --version' ;;
        esac ;;
    review)
        case $3 in
        --game) words='all' ;;
        --engine) words='human random heatmap engine' ;;
        --tablebases) files=-d ;;
        --time) words='' ;;
        --output) files=-f ;;
        --style) words='ascii letters unicode speech' ;;
        --color) words='auto always never' ;;
        --letters) words='en de es fr it nl' ;;
        --seed) words='' ;;
        *) words='--game --engine --tablebases --time --output --style --color --letters --seed --help --version' files=-f ;;
        esac ;;
    import)
        case $3 in
        --me) words='' ;;
        --forget) files=-f ;;
        --letters) words='en de es fr it nl' ;;
        --seed) words='' ;;
        *) words='--me --forget --letters --seed --help --version' files=-f ;;
        esac ;;
    find)
        case $3 in
        --player) words='' ;;
        --opening) words='' ;;
        --fen) words='' ;;
        --since) words='' ;;
        --until) words='' ;;
        --result) words='' ;;
        --as) words='' ;;
        --side) words='white black' ;;
        --page) words='' ;;
        --output) files=-f ;;
        --style) words='ascii letters unicode speech' ;;
        --seed) words='' ;;
        *) words='--player --opening --fen --since --until --result --mine --as --side --page --output --style --seed --help --version' ;;
        esac ;;
    explore)
        case $3 in
        --fen) words='' ;;
        --as) words='' ;;
        --side) words='white black' ;;
        --seed) words='' ;;
        *) words='--fen --mine --as --side --seed --help --version' ;;
        esac ;;
    insights)
        case $3 in
        --games) words='all' ;;
        --speed) words='' ;;
        --as) words='' ;;
        --style) words='ascii letters unicode speech' ;;
        --color) words='auto always never' ;;
        --book) files=-f ;;
        --tablebases) files=-d ;;
        --letters) words='en de es fr it nl' ;;
        --seed) words='' ;;
        *) words='--games --speed --as --style --color --fullscreen --no-fullscreen --book --tablebases --letters --seed --help --version' ;;
        esac ;;
    train)
        case $3 in
        --file) files=-f ;;
        --theme) words='' ;;
        --side) words='white black' ;;
        --forget) files=-f ;;
        --style) words='ascii letters unicode speech' ;;
        --color) words='auto always never' ;;
        --book) files=-f ;;
        --tablebases) files=-d ;;
        --letters) words='en de es fr it nl' ;;
        --seed) words='' ;;
        *) words='mistakes puzzles openings endings lessons --file --theme --side --forget --style --color --fullscreen --no-fullscreen --book --tablebases --letters --seed --help --version' ;;
        esac ;;
    repertoire)
        case $3 in
        --side) words='white black' ;;
        --output) files=-f ;;
        --rating) words='' ;;
        --moves) words='' ;;
        --against) words='' ;;
        --as) words='' ;;
        --style) words='ascii letters unicode speech' ;;
        --color) words='auto always never' ;;
        --book) files=-f ;;
        --tablebases) files=-d ;;
        --letters) words='en de es fr it nl' ;;
        --seed) words='' ;;
        *) words='build check --side --output --rating --moves --judge --against --as --style --color --fullscreen --no-fullscreen --book --tablebases --letters --seed --help --version' ;;
        esac ;;
    sync)
        case $3 in
        --forget) words='' ;;
        --seed) words='' ;;
        *) words='--other --forget --seed --help --version' ;;
        esac ;;
    online)
        case $3 in
        --clock) words='' ;;
        --side) words='white black' ;;
        --style) words='ascii letters unicode speech' ;;
        --color) words='auto always never' ;;
        --book) files=-f ;;
        --tablebases) files=-d ;;
        --letters) words='en de es fr it nl' ;;
        --seed) words='' ;;
        *) words='--clock --rated --side --chess960 --continue --style --color --fullscreen --no-fullscreen --book --tablebases --letters --seed --help --version' ;;
        esac ;;
    login)
        case $3 in
        --seed) words='' ;;
        *) words='--seed --help --version' ;;
        esac ;;
    logout)
        case $3 in
        --seed) words='' ;;
        *) words='--seed --help --version' ;;
        esac ;;
    convert)
        case $3 in
        --to) words='pgn fen uci html svg gif' ;;
        --game) words='' ;;
        --letters) words='en de es fr it nl' ;;
        --seed) words='' ;;
        *) words='--to --game --letters --seed --help --version' files=-f ;;
        esac ;;
    perft)
        case $3 in
        --fen) words='' ;;
        --board) words='pieces engine' ;;
        --position) words='' ;;
        --seed) words='' ;;
        *) words='--fen --board --divide --chess960 --position --seed --help --version' ;;
        esac ;;
    bench)
        case $3 in
        --seed) words='' ;;
        *) words='--seed --help --version' ;;
        esac ;;
    reference)
        case $3 in
        --seed) words='' ;;
        *) words='man markdown bash zsh fish --seed --help --version' ;;
        esac ;;
    *)
        case $3 in
        --style) words='ascii letters unicode speech' ;;
        --color) words='auto always never' ;;
        --book) files=-f ;;
        --tablebases) files=-d ;;
        --letters) words='en de es fr it nl' ;;
        --seed) words='' ;;
        *) words='play study uci match analyze review import find explore insights train repertoire sync online login logout convert perft bench reference --style --color --fullscreen --no-fullscreen --book --tablebases --letters --seed --help --version' ;;
        esac ;;
    esac
    local IFS=$' \t\n' match
    COMPREPLY=()
    while IFS= read -r match; do COMPREPLY+=("$match"); done < <(compgen $files -W "$words" -- "$2")
}
complete -o filenames -F _heatmate heatmate
