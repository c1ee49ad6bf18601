#compdef heatmate
case $words[2] in
    play) _arguments ':command:(play)' \
        "--white[who plays White (default: human)]:PLAYER:(human random heatmap engine)" \
        "--black[who plays Black (default: human)]:PLAYER:(human random heatmap engine)" \
        "--fen[start from this position]:FEN: " \
        "--pgn[start from the end of a game in this file]:FILE:_files" \
        "--game[which game of the file (default: 1)]:N: " \
        "--continue[go on with the last unfinished game]" \
        "--clock[minutes + seconds, as 5+3, 10, 2s+0.02 or 40/90+30,30+30]:CLOCK: " \
        "--chess960[Chess960, from a random start]" \
        "--position[Chess960, from start 0 to 959; 518 is the usual one]:N: " \
        "--style[how the board is shown]:ascii|letters|unicode|speech:(ascii letters unicode speech)" \
        "--color[when to use colour]:auto|always|never:(auto always never)" \
        "--fullscreen[the full screen, with a real board and the mouse]" \
        "--no-fullscreen[the line view, whatever the settings say]" \
        "--book[a Polyglot opening book for the levels and the engine]:FILE:_files" \
        "--tablebases[the Syzygy tablebases to use]:FOLDER:_files -/" \
        "--letters[the language of the piece letters that are read]:en|de|es|fr|it|nl:(en de es fr it nl)" \
        "--seed[make every random choice repeatable]:N: " \
        "--help[show this help]" \
        "--version[show the version]" ;;
    study) _arguments ':command:(study)' \
        ':[FILE]:_files' \
        "--game[which game of the file (default: 1)]:N: " \
        "--fen[begin with this position]:FEN: " \
        "--engine[who gives the lines: engine, or a UCI engine such as stockfish]:PLAYER:(human random heatmap engine)" \
        "--chess960[Chess960, from a random start]" \
        "--position[Chess960, from start 0 to 959; 518 is the usual one]:N: " \
        "--style[how the board is shown]:ascii|letters|unicode|speech:(ascii letters unicode speech)" \
        "--color[when to use colour]:auto|always|never:(auto always never)" \
        "--fullscreen[the full screen, with a real board and the mouse]" \
        "--no-fullscreen[the line view, whatever the settings say]" \
        "--book[a Polyglot opening book for the levels and the engine]:FILE:_files" \
        "--tablebases[the Syzygy tablebases to use]:FOLDER:_files -/" \
        "--letters[the language of the piece letters that are read]:en|de|es|fr|it|nl:(en de es fr it nl)" \
        "--seed[make every random choice repeatable]:N: " \
        "--help[show this help]" \
        "--version[show the version]" ;;
    uci) _arguments ':command:(uci)' \
        "--seed[make every random choice repeatable]:N: " \
        "--help[show this help]" \
        "--version[show the version]" ;;
    match) _arguments ':command:(match)' \
        ':PLAYER:(human random heatmap engine)' \
        ':PLAYER:(human random heatmap engine)' \
        "--games[how many (default: 100)]:N: " \
        "--clock[minutes + seconds, as 5+3, 10, 2s+0.02 or 40/90+30,30+30]:CLOCK: " \
        "--openings[starting positions, as EPD, FEN or PGN]:FILE:_files" \
        "--fen[start every game from this position]:FEN: " \
        "--chess960[Chess960, from a random start]" \
        "--position[Chess960, from start 0 to 959; 518 is the usual one]:N: " \
        "--concurrency[games side by side (default: 1)]:N: " \
        "--sprt[stop once one of the two differences is clear]:ELO0,ELO1: " \
        "--output[write the games as PGN]:FILE:_files" \
        "--book[a Polyglot opening book for the levels and the engine]:FILE:_files" \
        "--letters[the language of the piece letters that are read]:en|de|es|fr|it|nl:(en de es fr it nl)" \
        "--seed[make every random choice repeatable]:N: " \
        "--help[show this help]" \
        "--version[show the version]" ;;
    analyze) _arguments ':command:(analyze)' \
        "--fen[of this position]:FEN: " \
        "--lines[how many (default: 1)]:N: " \
        "--depth[search so many plies deep]:N: " \
        "--time[search so long (default: 3)]:SECONDS: " \
        "--tablebases[the Syzygy tablebases to use]:FOLDER:_files -/" \
        "--chess960[Chess960, from a random start]" \
        "--position[Chess960, from start 0 to 959; 518 is the usual one]:N: " \
        "--seed[make every random choice repeatable]:N: " \
        "--help[show this help]" \
        "--version[show the version]" ;;
    review) _arguments ':command:(review)' \
        ':FILE:_files' \
        "--game[which game of the file (default: 1)]:N|all:(all)" \
        "--engine[who judges: engine, or a UCI engine such as stockfish]:PLAYER:(human random heatmap engine)" \
        "--tablebases[the Syzygy tablebases to use]:FOLDER:_files -/" \
        "--time[about how long to look at each move (default: 0.2)]:SECONDS: " \
        "--output[write the game with the review's notes as PGN, or as an .html page]:FILE:_files" \
        "--style[how the board is shown]:ascii|letters|unicode|speech:(ascii letters unicode speech)" \
        "--color[when to use colour]:auto|always|never:(auto always never)" \
        "--letters[the language of the piece letters that are read]:en|de|es|fr|it|nl:(en de es fr it nl)" \
        "--seed[make every random choice repeatable]:N: " \
        "--help[show this help]" \
        "--version[show the version]" ;;
    import) _arguments ':command:(import)' \
        ':[FILE...]:_files' \
        "--me[who you are in them; it is remembered, and may be repeated]:NAME: " \
        "--forget[take out again what was imported from there]:FILE:_files" \
        "--letters[the language of the piece letters that are read]:en|de|es|fr|it|nl:(en de es fr it nl)" \
        "--seed[make every random choice repeatable]:N: " \
        "--help[show this help]" \
        "--version[show the version]" ;;
    find) _arguments ':command:(find)' \
        ':[WORD...]: ' \
        "--player[any part of a name, in any case]:NAME: " \
        "--opening[words of the opening's name, or its ECO code]:TEXT: " \
        "--fen[games that reach this position, by any order of moves]:FEN: " \
        "--since[from 2024, 2024-03 or 2024-03-09 on]:DATE: " \
        "--until[up to the end of that date]:DATE: " \
        "--result[1-0, 0-1, 1/2-1/2 or *; or won or lost, by you]:RESULT: " \
        "--mine[only your own games]" \
        "--as[take this player for you, this once]:NAME: " \
        "--side[only those in which you had this colour]:white|black:(white black)" \
        "--page[which twenty to list (default: 1, the latest)]:N: " \
        "--output[write all that were found as PGN]:FILE:_files" \
        "--style[how the board is shown]:ascii|letters|unicode|speech:(ascii letters unicode speech)" \
        "--seed[make every random choice repeatable]:N: " \
        "--help[show this help]" \
        "--version[show the version]" ;;
    explore) _arguments ':command:(explore)' \
        "--fen[the position (default: the start)]:FEN: " \
        "--mine[only your own games]" \
        "--as[take this player for you, this once]:NAME: " \
        "--side[only those in which you had this colour]:white|black:(white black)" \
        "--seed[make every random choice repeatable]:N: " \
        "--help[show this help]" \
        "--version[show the version]" ;;
    insights) _arguments ':command:(insights)' \
        "--games[how many (default: 300)]:N|all:(all)" \
        "--speed[only bullet, blitz, rapid, classical or correspondence]:SPEED: " \
        "--as[take this player for you, this once]:NAME: " \
        "--style[how the board is shown]:ascii|letters|unicode|speech:(ascii letters unicode speech)" \
        "--color[when to use colour]:auto|always|never:(auto always never)" \
        "--fullscreen[the full screen, with a real board and the mouse]" \
        "--no-fullscreen[the line view, whatever the settings say]" \
        "--book[a Polyglot opening book for the levels and the engine]:FILE:_files" \
        "--tablebases[the Syzygy tablebases to use]:FOLDER:_files -/" \
        "--letters[the language of the piece letters that are read]:en|de|es|fr|it|nl:(en de es fr it nl)" \
        "--seed[make every random choice repeatable]:N: " \
        "--help[show this help]" \
        "--version[show the version]" ;;
    train) _arguments ':command:(train)' \
        ':[mistakes|puzzles|openings|endings|lessons]:(mistakes puzzles openings endings lessons)' \
        "--file[Lichess's puzzles as CSV, or a repertoire as PGN; it is remembered]:FILE:_files" \
        "--theme[only this theme, such as fork; habits; streak; or a part of a chapter's name]:THEME: " \
        "--side[the side that you play]:white|black:(white black)" \
        "--forget[let go of a remembered file]:FILE:_files" \
        "--style[how the board is shown]:ascii|letters|unicode|speech:(ascii letters unicode speech)" \
        "--color[when to use colour]:auto|always|never:(auto always never)" \
        "--fullscreen[the full screen, with a real board and the mouse]" \
        "--no-fullscreen[the line view, whatever the settings say]" \
        "--book[a Polyglot opening book for the levels and the engine]:FILE:_files" \
        "--tablebases[the Syzygy tablebases to use]:FOLDER:_files -/" \
        "--letters[the language of the piece letters that are read]:en|de|es|fr|it|nl:(en de es fr it nl)" \
        "--seed[make every random choice repeatable]:N: " \
        "--help[show this help]" \
        "--version[show the version]" ;;
    repertoire) _arguments ':command:(repertoire)' \
        ':[build|check]:(build check)' \
        ':[FILE]:_files' \
        "--side[the side that you play]:white|black:(white black)" \
        "--output[where build writes the repertoire, as PGN]:FILE:_files" \
        "--rating[the opponents' rating (default: yours)]:N: " \
        "--moves[count the opponent's first N moves (default: 6)]:N: " \
        "--judge[have check also look for unsound moves of yours]" \
        "--against[prepare for a player in the library]:NAME: " \
        "--as[take this player for you, this once]:NAME: " \
        "--style[how the board is shown]:ascii|letters|unicode|speech:(ascii letters unicode speech)" \
        "--color[when to use colour]:auto|always|never:(auto always never)" \
        "--fullscreen[the full screen, with a real board and the mouse]" \
        "--no-fullscreen[the line view, whatever the settings say]" \
        "--book[a Polyglot opening book for the levels and the engine]:FILE:_files" \
        "--tablebases[the Syzygy tablebases to use]:FOLDER:_files -/" \
        "--letters[the language of the piece letters that are read]:en|de|es|fr|it|nl:(en de es fr it nl)" \
        "--seed[make every random choice repeatable]:N: " \
        "--help[show this help]" \
        "--version[show the version]" ;;
    sync) _arguments ':command:(sync)' \
        ':[SOURCE...]: ' \
        "--other[the games are somebody else's, to prepare for]" \
        "--forget[stop syncing this account or study]:SOURCE: " \
        "--seed[make every random choice repeatable]:N: " \
        "--help[show this help]" \
        "--version[show the version]" ;;
    online) _arguments ':command:(online)' \
        ':[NAME]: ' \
        "--clock[minutes + seconds (default: 10+5)]:CLOCK: " \
        "--rated[a game that counts for your rating there]" \
        "--side[the side that you play (default: either)]:white|black:(white black)" \
        "--chess960[Chess960, from a random start]" \
        "--continue[go back to a game that is running]" \
        "--style[how the board is shown]:ascii|letters|unicode|speech:(ascii letters unicode speech)" \
        "--color[when to use colour]:auto|always|never:(auto always never)" \
        "--fullscreen[the full screen, with a real board and the mouse]" \
        "--no-fullscreen[the line view, whatever the settings say]" \
        "--book[a Polyglot opening book for the levels and the engine]:FILE:_files" \
        "--tablebases[the Syzygy tablebases to use]:FOLDER:_files -/" \
        "--letters[the language of the piece letters that are read]:en|de|es|fr|it|nl:(en de es fr it nl)" \
        "--seed[make every random choice repeatable]:N: " \
        "--help[show this help]" \
        "--version[show the version]" ;;
    login) _arguments ':command:(login)' \
        "--seed[make every random choice repeatable]:N: " \
        "--help[show this help]" \
        "--version[show the version]" ;;
    logout) _arguments ':command:(logout)' \
        "--seed[make every random choice repeatable]:N: " \
        "--help[show this help]" \
        "--version[show the version]" ;;
    convert) _arguments ':command:(convert)' \
        ':FILE:_files' \
        "--to[clean PGN, each game's last position or moves; one game's page, diagram or animation]:pgn|fen|uci|html|svg|gif:(pgn fen uci html svg gif)" \
        "--game[which game of the file (default: 1)]:N: " \
        "--letters[the language of the piece letters that are read]:en|de|es|fr|it|nl:(en de es fr it nl)" \
        "--seed[make every random choice repeatable]:N: " \
        "--help[show this help]" \
        "--version[show the version]" ;;
    perft) _arguments ':command:(perft)' \
        ':DEPTH: ' \
        "--fen[from this position]:FEN: " \
        "--board[which move generator counts (default: pieces)]:pieces|engine:(pieces engine)" \
        "--divide[show the count under each first move]" \
        "--chess960[Chess960, from a random start]" \
        "--position[Chess960, from start 0 to 959; 518 is the usual one]:N: " \
        "--seed[make every random choice repeatable]:N: " \
        "--help[show this help]" \
        "--version[show the version]" ;;
    bench) _arguments ':command:(bench)' \
        "--seed[make every random choice repeatable]:N: " \
        "--help[show this help]" \
        "--version[show the version]" ;;
    reference) _arguments ':command:(reference)' \
        ':man|markdown|bash|zsh|fish:(man markdown bash zsh fish)' \
        "--seed[make every random choice repeatable]:N: " \
        "--help[show this help]" \
        "--version[show the version]" ;;
    *) _arguments ':command:(play study uci match analyze review import find explore insights train repertoire sync online login logout convert perft bench reference)' \
        "--style[how the board is shown]:ascii|letters|unicode|speech:(ascii letters unicode speech)" \
        "--color[when to use colour]:auto|always|never:(auto always never)" \
        "--fullscreen[the full screen, with a real board and the mouse]" \
        "--no-fullscreen[the line view, whatever the settings say]" \
        "--book[a Polyglot opening book for the levels and the engine]:FILE:_files" \
        "--tablebases[the Syzygy tablebases to use]:FOLDER:_files -/" \
        "--letters[the language of the piece letters that are read]:en|de|es|fr|it|nl:(en de es fr it nl)" \
        "--seed[make every random choice repeatable]:N: " \
        "--help[show this help]" \
        "--version[show the version]" ;;
esac
