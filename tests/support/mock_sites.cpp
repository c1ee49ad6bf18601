#include "support/mock_sites.hpp"

#include "core/text.hpp"
#include "notation/fen_reader.hpp"
#include "rules/legality.hpp"
#include "rules/outcome.hpp"

#include <iostream>
#include <set>

namespace heatmate {

namespace {

/// JSON that is written with single quotes, to spare the escapes.
std::string json_of(const std::string& text) {
    return replace_all(text, "'", "\"");
}

void reply_with(MockReply& reply, int status, const std::string& body,
                const std::string& headers = "") {
    reply.begin(status, headers);
    reply.write(body);
}

} // namespace

online::Network MockSites::network() const {
    using namespace std::chrono_literals;
    return {{server_.address(), server_.address()}, 20s, retry_pause, 50ms};
}

void MockSites::put_game(int number, const std::string& movetext, const std::string& variant) {
    using namespace std::chrono;
    const sys_days day = sys_days(year(2020) / 1 / 1) + days(number % 2000);
    const year_month_day date(day);
    const int hour = number / 2000;
    const std::string month = std::to_string(static_cast<int>(date.year())) + "/" +
                              two_digits(static_cast<unsigned>(date.month()));
    const std::string dotted =
        replace_all(month, "/", ".") + "." + two_digits(static_cast<unsigned>(date.day()));
    const std::string id = std::to_string(10'000'000 + number % 2000 * 100 + hour);
    const std::scoped_lock lock(mutex_);
    archive_[id] = {
        duration_cast<milliseconds>(day.time_since_epoch() + hours(hour)).count(), month,
        json_of("[Event 'Rated rapid game']\n[Site 'https://lichess.org/" + id + "']\n[Date '" +
                dotted + "']\n[White 'ann']\n[Black 'foe" + id + "']\n[Result '" +
                split_words(movetext).back() + "']\n[UTCDate '" + dotted + "']\n[UTCTime '" +
                two_digits(hour) + ":00:00']\n[Variant '" + variant + "']\n\n") +
            movetext + "\n\n\n"};
}

void MockSites::put_study(const std::string& pgn) {
    const std::scoped_lock lock(mutex_);
    study_ = pgn;
}

void MockSites::answer(MockRequest& request, MockReply& reply) {
    Lock lock(mutex_);
    const std::string& token = request.headers["authorization"];
    if (!request.headers["user-agent"].starts_with("Heatmate/"))
        reply_with(reply, 404, "<html>");
    else if (request.path.starts_with("/pub/"))
        export_chesscom(request, reply);
    else if (request.path.starts_with("/api/games/") || request.path.starts_with("/game/export/"))
        export_lichess(request, reply);
    else if (request.path.starts_with("/api/study/"))
        reply_with(reply, token == "Bearer lip_ann" ? 200 : 403,
                   token == "Bearer lip_ann" ? study_ : "");
    else if (is_one_of(token, {"Bearer lip_ann", "Bearer lip_bob"}))
        answer_account(token.substr(token.find('_') + 1), request, reply, lock);
    else
        reply_with(reply, 401, json_of("{'error':'No such token'}"));
}

void MockSites::export_lichess(MockRequest& request, MockReply& reply) {
    const std::string name = split(request.path, '/').back();
    if (request.headers["accept"] != "application/x-chess-pgn" ||
        (to_lower(name) != "ann" && !archive_.contains(name)))
        return reply_with(reply, 404, json_of("{'error':'Not found'}"));
    if (archive_.contains(name))
        return reply_with(reply, 200, archive_[name].pgn);
    reply.begin(request.fields["sort"] == "dateAsc" ? 200 : 400);
    for (const auto& [id, game] : archive_)
        if (game.created >= parse_integer(request.fields["since"]).value_or(0) &&
            (request.fields["ongoing"] == "true" || !trim(game.pgn).ends_with('*')) &&
            !reply.write(game.pgn))
            return;
}

void MockSites::export_chesscom(MockRequest& request, MockReply& reply) {
    std::set<std::string> months;
    std::string pgn;
    for (const auto& [id, game] : archive_) {
        months.insert("'https://api.chess.com/pub/player/ann/games/" + game.month + "'");
        pgn += request.path.ends_with(game.month + "/pgn") ? game.pgn : "";
    }
    const std::string etag = "W/\"" + std::to_string(pgn.size()) + "\"";
    if (!request.path.starts_with("/pub/player/ann/games/"))
        reply_with(reply, 404, json_of("{'code':0,'message':'User not found.'}"));
    else if (request.path.ends_with("/archives"))
        reply_with(
            reply, 200,
            json_of("{'archives':[" + join(std::vector(months.begin(), months.end()), ",") + "]}"));
    else if (request.headers["if-none-match"] == etag)
        reply_with(reply, 304, "");
    else
        reply_with(reply, 200, std::string(trim(pgn)), "ETag: " + etag + "\r\n");
}

void MockSites::answer_account(const std::string& user, MockRequest& request, MockReply& reply,
                               Lock& lock) {
    const std::vector<std::string> parts = split(request.path, '/');
    if (request.path == "/api/account") {
        reply_with(reply, 200, json_of("{'id':'" + user + "','username':'" + user + "'}"));
    } else if (request.path == "/api/stream/event") {
        reply.begin(200);
        for (const auto& [id, game] : games_)
            reply.write(game.status == "started" ? start_event(id, user) + "\n" : "");
        stream(user, reply, lock, [] { return false; });
    } else if (request.path.starts_with("/api/board/game/stream/") &&
               games_.contains(parts.back())) {
        const LiveGame& game = games_[parts.back()];
        reply_with(reply, 200,
                   json_of("{'type':'gameFull','id':'" + parts.back() + "','variant':{'key':'" +
                           (game.fen == "startpos" ? "standard" : "chess960") + "'},'speed':'" +
                           game.speed +
                           (game.speed == "correspondence"
                                ? "','daysPerTurn':3"
                                : "','clock':{'initial':600000,'increment':5000}") +
                           ",'rated':true,'createdAt':1700000000000,'white':{'name':'" +
                           game.players[Color::white] + "','rating':1500},'black':{'name':'" +
                           game.players[Color::black] + "','rating':1600},'initialFen':'" +
                           game.fen + "','state':" + game.state() + "}\n"));
        stream(parts.back(), reply, lock, [&game] { return game.status != "started"; });
    } else if (request.method != "POST") {
        reply_with(reply, 404, "");
    } else if (request.path == "/api/board/seek" ||
               (request.path.starts_with("/api/challenge/") && parts.size() == 4)) {
        look_for_game(user, parts[2] == "board" ? "" : parts.back(), reply, lock);
    } else {
        const int status = change(user, request.path, request.fields["text"]);
        reply_with(reply, status, json_of(status == 200 ? "{'ok':true}" : "{'error':'Not now'}"));
    }
}

void MockSites::look_for_game(const std::string& user, const std::string& opponent,
                              MockReply& reply, Lock& lock) {
    if (!is_one_of(opponent, {"", "ann", "bob"}))
        return reply_with(reply, 404, "");
    reply.begin(200);
    if (opponent.empty() && !seeker_.empty() && seeker_ != user) {
        pair(std::exchange(seeker_, ""), user);
        return;
    }
    seeker_ = user;
    for (const std::string& told : {user, opponent})
        if (!opponent.empty())
            add_line(
                told,
                json_of("{'type':'challenge','challenge':{'id':'challeng','challenger':{'name':'" +
                        user +
                        "','rating':1500},'variant':{'key':'standard'},'rated':false,'timeControl':"
                        "{'type':'clock','limit':600,'increment':5}},'compat':{'board':true}}"));
    stream("", reply, lock, [this] { return seeker_.empty(); });
    reply.write(opponent.empty() ? "" : json_of("{'done':'" + challenge_end_ + "'}\n"));
    seeker_.clear();
}

void MockSites::stream(const std::string& name, MockReply& reply, Lock& lock,
                       const std::function<bool()>& is_over) {
    const std::vector<std::string>& lines = streams_[name];
    const int cuts = cuts_;
    for (std::size_t sent = lines.size(); !is_over();) {
        changed_.wait_for(lock, std::chrono::milliseconds{200});
        if (cuts != cuts_)
            reply.cut();
        std::string news = sent == lines.size() ? "\n" : "";
        while (sent < lines.size())
            news += lines[sent++] + "\n";
        if (!reply.write(news))
            return;
    }
}

int MockSites::change(const std::string& user, const std::string& path, const std::string& text) {
    const std::vector<std::string> parts = split(path + "/-/-/-/-", '/');
    if (parts[2] == "challenge" && parts[3] == "challeng" && !seeker_.empty()) {
        challenge_end_ = parts[4] == "accept" ? "accepted" : "declined";
        if (const std::string challenger = std::exchange(seeker_, ""); parts[4] == "accept")
            pair(challenger, user);
        return 200;
    }
    if (!games_.contains(parts[4]))
        return 404;
    LiveGame& game = games_[parts[4]];
    if (parts[5] != "chat" &&
        !game.act(game.players[Color::white] == user ? Color::white : Color::black, parts[5],
                  parts[6]))
        return 400;
    add_line(parts[4], parts[5] == "chat"
                           ? json_of("{'type':'chatLine','room':'player','username':'" + user +
                                     "','text':'") +
                                 replace_all(text, "\"", "\\\"") + "\"}"
                           : game.state());
    for (const std::string& player : game.players)
        if (game.status != "started")
            add_line(player, json_of("{'type':'gameFinish','game':{'gameId':'" + parts[4] + "'}}"));
    return 200;
}

Board MockSites::LiveGame::board() const {
    Board board = fen == "startpos" ? Board() : *read_fen(fen, Variant::chess960);
    for (const std::string& move : moves)
        board.play(*parse_uci(move));
    return board;
}

std::string MockSites::LiveGame::state() const {
    std::string text = "{'type':'gameState','moves':'" + join(moves, " ") +
                       "','wtime':600000,'btime':590000,'winc':5000,'binc':5000,'status':'" +
                       status + "'";
    for (const Color side : both_colors) {
        const std::string letter = adjective_of(side).substr(0, 1);
        text += (offers_draw[side] ? ",'" + letter + "draw':true" : "") +
                (asks_takeback[side] ? ",'" + letter + "takeback':true" : "");
    }
    return json_of(text + (winner ? ",'winner':'" + adjective_of(*winner) + "'}" : "}"));
}

bool MockSites::LiveGame::act(Color side, const std::string& action, const std::string& argument) {
    const Color them = opposite(side);
    ByColor<bool>& offers = action == "draw" ? offers_draw : asks_takeback;
    if (status != "started" || (action == "abort" && moves.size() > 1))
        return false;
    if (action == "move") {
        if (const auto move = parse_uci(argument);
            !move || board().side_to_move() != side || !is_legal(board(), *move))
            return false;
        moves.push_back(argument);
        if (const auto outcome = outcome_on(board()); outcome && (winner = outcome->winner))
            status = "mate";
    } else if (is_one_of(action, {"resign", "claim-victory"})) {
        status = action == "resign" ? "resign" : "timeout";
        winner = action == "resign" ? them : side;
    } else if (action == "claim-draw") {
        status = "timeout";
    } else if (action == "abort") {
        status = "aborted";
    } else if (argument == "yes" && !offers[them]) {
        offers[side] = true;
    } else if (std::exchange(offers[them], false) && argument == "yes") {
        status = action == "draw" ? "draw" : status;
        moves.resize(moves.size() - (action == "draw"                 ? 0
                                     : board().side_to_move() == them ? 2
                                                                      : 1));
    }
    return true;
}

std::string MockSites::pair(const std::string& white, const std::string& black,
                            const std::string& speed, const std::string& fen) {
    std::string id = "game" + std::to_string(1000 + games_.size());
    games_[id] = {{white, black}, speed, fen};
    for (const std::string& player : {white, black})
        add_line(player, start_event(id, player));
    return id;
}

std::string MockSites::start_event(const std::string& id, const std::string& user) {
    const LiveGame& game = games_[id];
    const Color side = game.players[Color::white] == user ? Color::white : Color::black;
    return json_of("{'type':'gameStart','game':{'gameId':'" + id + "','fullId':'" + id +
                   "abcd','color':'" + adjective_of(side) + "','speed':'" + game.speed +
                   "','variant':{'key':'standard'},'opponent':{'username':'" +
                   game.players[opposite(side)] +
                   "','rating':1500},'compat':{'bot':false,'board':true}}}");
}

void MockSites::add_line(const std::string& stream, const std::string& line) {
    streams_[stream].push_back(line);
    changed_.notify_all();
}

std::string MockSites::start_game(const std::string& speed, const std::string& fen) {
    const std::scoped_lock lock(mutex_);
    return pair("ann", "bob", speed, fen);
}

int MockSites::post(const std::string& user, const std::string& path, const std::string& text) {
    const std::scoped_lock lock(mutex_);
    return change(user, path, text);
}

void MockSites::announce(const std::string& stream, const std::string& line) {
    const std::scoped_lock lock(mutex_);
    add_line(stream, line);
}

void MockSites::cut_streams() {
    const std::scoped_lock lock(mutex_);
    ++cuts_;
    changed_.notify_all();
}

int serve_mock_sites(int games) {
    MockSites sites;
    std::string movetext;
    for (int round = 0; round < 20; ++round)
        for (const char* move : {"Nf3", "Nf6", "Ng1", "Ng8"})
            movetext += move + std::string(" { [%eval 0.17] [%clk 0:10:00] } ");
    for (int number = 0; number < games; ++number)
        sites.put_game(number, movetext + "1-0");
    std::cout << sites.server().address() << std::endl;
    for (std::string line; std::getline(std::cin, line); std::cout << "done" << std::endl) {
        const auto [first, path] = split_first_word(line);
        if (first == "start")
            sites.start_game();
        else if (first == "cut")
            sites.cut_streams();
        else
            sites.post(std::string(first), std::string(path));
    }
    return 0;
}

} // namespace heatmate
