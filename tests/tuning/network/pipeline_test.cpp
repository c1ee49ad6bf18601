#include "core/text.hpp"
#include "engine/evaluation.hpp"
#include "rules/attacks.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/mock_engine.hpp"
#include "support/tuning_run.hpp"
#include "tuning/network/batch_pass.hpp"
#include "tuning/network/dataset.hpp"
#include "tuning/network/loss.hpp"
#include "tuning/network/neuron_order.hpp"

#include <algorithm>
#include <cmath>
#include <fstream>
#include <numeric>
#include <set>
#include <string>
#include <vector>

namespace heatmate::tuning {

namespace {

std::vector<TrainingRecord> records_in(const std::string& path, RecordFileKind contents) {
    const RecordReader file(path, contents);
    return {file.records().begin(), file.records().end()};
}

std::set<std::uint64_t> hashes_of(std::span<const TrainingRecord> records) {
    std::set<std::uint64_t> hashes;
    for (const TrainingRecord& record : records)
        hashes.insert(record.hash());
    return hashes;
}

/// A scratch folder with a file of positions from random games, and a path for their labels.
struct PipelineFixture {
    explicit PipelineFixture(int count) {
        Random random(Seed{3});
        RecordWriter file(positions, RecordFileKind::positions);
        std::set<std::uint64_t> seen;
        while (file.size() < count) {
            Board board;
            for (const Move move : random_game(random, 80).line().moves) {
                board.play(move);
                const TrainingRecord record(board.setup());
                if (file.size() < count && !is_in_check(board) && seen.insert(record.hash()).second)
                    file.append({&record, 1});
            }
        }
    }

    std::string path(const std::string& name) const { return (folder.path() / name).string(); }

    /// An engine that answers `eval` and `go` with these lines.
    std::string teacher(const std::string& evaluation, const std::string& search) const {
        return scripted_engine(path("teacher"), {{"eval", evaluation}, {"go", search}});
    }

    ScratchFolder folder;
    std::string positions = path("positions");
    std::string labels = path("labels");
};

TEST_CASE("A record gives back its position, but for en passant and the move counts") {
    Random random(Seed{2});
    for (const Board& start : varied_starts()) {
        for (int plies = 0; plies < 40; plies += 3) {
            const PositionSetup setup = random_game(random, plies, start).board().setup();
            REQUIRE(TrainingRecord(setup).setup() ==
                    PositionSetup{.pieces = setup.pieces,
                                  .side_to_move = setup.side_to_move,
                                  .castling = setup.castling,
                                  .variant = setup.variant});
        }
    }
}

TEST_CASE("Positions are sound and all different, also after a kill in mid-record") {
    const PipelineFixture fixture(0);
    write_file(fixture.path("games.pgn"), "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 *\n\n1. e4 e9 *\n");
    const auto make = [&](const std::string& count) {
        return run({"positions", fixture.positions, "--positions", count, "--games",
                    fixture.path("games.pgn"), "--threads", "2"});
    };
    CHECK_THAT(make("200").reports, has("games.pgn:3: game 2"));
    const std::string first = contents_of(fixture.positions);
    write_file(fixture.positions, first + "half a record");
    CHECK_THAT(make("500").reports, has("holds 500 positions"));
    CHECK(contents_of(fixture.positions).starts_with(first));
    const std::vector<TrainingRecord> records =
        records_in(fixture.positions, RecordFileKind::positions);
    CHECK(hashes_of(records).size() == 500);
    for (const TrainingRecord& record : records) {
        const auto board = Board::from_setup(record.setup());
        REQUIRE(board);
        REQUIRE(!is_in_check(*board));
    }
}

TEST_CASE("Labelling goes on where it stopped, and keeps the order") {
    const PipelineFixture fixture(300);
    const std::vector<std::string> words{"label",        fixture.positions, "--output",
                                         fixture.labels, "--percent",       "200"};
    CHECK_THAT(run(words).reports, has("the compiled network's error on the new labels is 0."));
    const std::string whole = contents_of(fixture.labels);
    write_file(fixture.labels, whole.substr(0, 1000));
    run(words);
    CHECK(contents_of(fixture.labels) == whole);
    for (const TrainingRecord& record : records_in(fixture.labels, RecordFileKind::labels))
        REQUIRE(record.centipawns() == std::clamp(2 * engine::trace_of(record.setup()).centipawns,
                                                  -TrainingRecord::max_centipawns,
                                                  TrainingRecord::max_centipawns));
}

TEST_CASE("Any teacher's scores become White's") {
    const PipelineFixture fixture(0);
    const std::array boards{TrainingRecord(board_from("4k3/8/8/8/8/8/PP6/4K2R w").setup()),
                            TrainingRecord(board_from("4k3/8/8/8/8/8/PP6/4K2R b").setup()),
                            TrainingRecord(board_from("7k/5Q2/8/8/8/8/8/4K3 b").setup())};
    RecordWriter(fixture.positions, RecordFileKind::positions).append(boards);
    const auto labels_by = [&](std::vector<std::string> words) {
        std::filesystem::remove(fixture.labels);
        words.insert(words.begin(), {"label", fixture.positions, "--output", fixture.labels});
        run(words);
        std::vector<int> labels;
        for (const TrainingRecord& record : records_in(fixture.labels, RecordFileKind::labels))
            labels.push_back(record.centipawns());
        return labels;
    };
    const std::string teacher =
        fixture.teacher("NNUE evaluation        -1.25 (white side)",
                        "info score cp 70 pv e1e2\ninfo score mate -3 pv e8e7");
    CHECK(labels_by({"--teacher", teacher}) == std::vector{-125, -125, -125});
    CHECK(labels_by({"--teacher", teacher, "--nodes", "9"}) == std::vector{70, 4000, 0});
    const std::vector<int> own = labels_by({"--nodes", "100"});
    CHECK((own.at(0) > 500 && own.at(1) > 500 && own.at(2) == 0));
}

TEST_CASE("The wrong file or teacher is named, and no file is harmed") {
    const PipelineFixture fixture(300);
    const auto failure_of = [](const std::vector<std::string>& words) {
        const TuningRun result = run(words);
        return result.status == 0 ? "" : result.reports;
    };
    const std::string positions = contents_of(fixture.positions);
    CHECK_THAT(failure_of({"label", fixture.positions, "--output", fixture.positions}),
               has("positions is not a file of labels"));
    CHECK_THAT(failure_of({"train", fixture.positions, "--output", fixture.path("net")}),
               has("positions is not a file of labels"));
    CHECK_THAT(failure_of({"label", fixture.positions, "--output", fixture.labels, "--teacher",
                           fixture.teacher("Unknown command", "")}),
               has("give --nodes"));
    CHECK_THAT(failure_of({"label", fixture.positions, "--output", fixture.labels, "--teacher",
                           "/no/such"}),
               has("cannot be started"));
    REQUIRE(run({"label", fixture.positions, "--output", fixture.labels}).status == 0);
    CHECK_THAT(failure_of({"label", PipelineFixture(20).positions, "--output", fixture.labels}),
               has("has the labels of other positions"));
    const std::string labels = contents_of(fixture.labels);
    CHECK_THAT(failure_of({"train", fixture.labels, "--output", fixture.labels}),
               has("is not a network"));
    CHECK_THAT(failure_of({"train", fixture.labels, "--output", fixture.path("net"), "--start",
                           fixture.labels}),
               has("is not a network"));
    const RecordWriter other_run(fixture.positions, RecordFileKind::positions);
    CHECK_THAT(failure_of({"positions", fixture.positions}), has("another run is writing"));
    CHECK(contents_of(fixture.positions) == positions);
    CHECK(contents_of(fixture.labels) == labels);
}

TEST_CASE("A damaged record stops labelling and training") {
    const PipelineFixture fixture(300);
    REQUIRE(run({"label", fixture.positions, "--output", fixture.labels}).status == 0);
    const std::string damage(sizeof(TrainingRecord), GENERATE('\0', '\x11', '\xff'));
    for (const std::string& path : {fixture.positions, fixture.labels})
        std::ofstream(path, std::ios::binary | std::ios::app) << damage;
    CHECK_THAT(run({"label", fixture.positions, "--output", fixture.path("more")}).reports,
               has("positions is damaged"));
    CHECK_THAT(run({"train", fixture.labels, "--output", fixture.path("net")}).reports,
               has("a file of labels is damaged"));
}

TEST_CASE("An epoch has each record once, in a new order, and none that is held out") {
    const PipelineFixture fixture(1100);
    run({"label", fixture.positions, "--output", fixture.labels});
    const ShuffledDataset examples(std::array{std::filesystem::path(fixture.labels)}, 1100,
                                   Seed{1});
    const std::vector<TrainingRecord> first = examples.chunk_after(0);
    const std::vector<TrainingRecord> second = examples.chunk_after(examples.size());
    CHECK(examples.held_out().size() == 11);
    CHECK(hashes_of(first).size() == 1089);
    CHECK(hashes_of(first) == hashes_of(second));
    CHECK(first.front().hash() != second.front().hash());
    for (const TrainingRecord& record : examples.held_out())
        CHECK(!hashes_of(first).contains(record.hash()));
}

TEST_CASE("Training lowers the error, and a stopped run ends with the same network") {
    const PipelineFixture fixture(1100);
    run({"label", fixture.positions, "--output", fixture.labels});
    const auto words = [&](const std::string& name) {
        return std::vector<std::string>{"train",   fixture.labels, "--output",  fixture.path(name),
                                        "--width", "64",           "--epochs",  "4",
                                        "--batch", "128",          "--threads", "2"};
    };
    const std::vector<std::string> lines = split(run(words("whole")).out, '\n');
    const auto error_after = [&](int epoch) {
        return std::stod(split_words(lines.at(epoch - 1)).at(3));
    };
    CHECK(error_after(4) < error_after(1) * 0.9);
    run(words("stopped"), 2);
    CHECK(contents_of(fixture.path("stopped")) != contents_of(fixture.path("whole")));
    CHECK_THAT(run(words("stopped")).out, !has("Epoch 2") && has("Epoch 3"));
    CHECK(contents_of(fixture.path("stopped")) == contents_of(fixture.path("whole")));
    CHECK(!std::filesystem::exists(fixture.path("stopped.checkpoint")));
}

TEST_CASE("The trainer sees the compiled network as the engine does, also when it is widened") {
    const auto compiled = engine::network::compiled();
    const int width = width_of(compiled);
    CHECK((quantised(initial_model(width, compiled, Seed{})) == compiled));
    const NetworkParameters wider = initial_model(width + slice_width, compiled, Seed{});
    BatchPass batch(1);
    for (TrainingRecord record :
         records_in(PipelineFixture(200).positions, RecordFileKind::positions)) {
        const int score = engine::network::score_of(record.setup()).centipawns();
        record.label(score);
        // The engine's integer arithmetic is off by a centipawn or two.
        const auto label = static_cast<float>(score);
        REQUIRE(batch.forward(wider, {&record, 1}) <=
                loss_of(label + 2, label).value + loss_of(label - 2, label).value);
    }
}

/// A narrow network in which every hidden neuron reaches the first dense layer.
NetworkParameters connected_model() {
    NetworkParameters model = initial_model(slice_width, {}, Seed{4});
    Random random(Seed{5});
    for (OutgoingWeights& part : model.slices[0].outgoing)
        for (FirstRow& row : part)
            for (float& weight : row.values)
                weight = static_cast<float>(random.below(32)) / engine::network::first_weight_scale;
    return model;
}

TEST_CASE("Grouping the neurons keeps every score, and leaves fewer blocks active") {
    const auto records = records_in(PipelineFixture(200).positions, RecordFileKind::positions);
    const auto loss_and_blocks = [&](const NetworkParameters& model) {
        BatchPass batch(1);
        const double loss = batch.forward(model, records);
        std::set<std::pair<int, int>> active;
        for (int neuron = 0; neuron < model.width(); ++neuron)
            for (int place = 0; const bool is_active : batch.activity_of(neuron))
                if (++place; is_active)
                    active.emplace(place, neuron / engine::network::block_width);
        return std::pair(loss, active.size());
    };
    const auto before = loss_and_blocks(connected_model());
    const auto after = loss_and_blocks(with_neurons_grouped(connected_model(), records));
    CHECK(after.first == before.first);
    CHECK(after.second < before.second * 9 / 10);
}

TEST_CASE("The gradient is the slope of the loss") {
    namespace network = engine::network;
    std::vector<TrainingRecord> records =
        records_in(PipelineFixture(200).positions, RecordFileKind::positions);
    for (TrainingRecord& record : records)
        record.label(record.side_to_move() == Color::white ? 900 : -900);
    NetworkParameters model = connected_model();
    BatchPass batch(1);
    batch.forward(model, records);
    std::vector<HiddenSlice> gradient(1);
    batch.backward(model, 0, gradient[0]);
    const DenseBuckets dense_gradient = batch.dense_gradient();

    // Moves a whole row by `nudge`, which must survive quantisation.
    const auto check = [&](auto& weights, const auto& slopes, float nudge) {
        const auto kept = weights;
        const auto loss_at = [&](float change) {
            for (float& weight : weights.values)
                weight += change;
            const double loss = batch.forward(model, records);
            weights = kept;
            return loss;
        };
        const double measured = (loss_at(nudge) - loss_at(-nudge)) / (2 * nudge);
        CHECK(std::abs(std::reduce(slopes.values.begin(), slopes.values.end()) / measured - 1) <
              0.02);
    };
    const int own_king = network::Perspective(Color::white, "e1"_sq)
                             .input_for({Color::white, PieceKind::king}, "e1"_sq);
    for (const int row : {own_king, network::bias_row})
        check(model.slices[0].incoming[row], gradient[0].incoming[row],
              4.0F / network::hidden_scale);
    const int output = network::output_for(max_pieces);
    check(model.slices[0].outgoing[2 * output][0], gradient[0].outgoing[2 * output][0],
          1.0F / network::first_weight_scale);
    DenseParameters& layers = model.dense[output];
    check(layers.first_biases, dense_gradient[output].first_biases, 0.001F);
    check(layers.second_weights[0][0], dense_gradient[output].second_weights[0][0], 0.001F);
    check(layers.second_biases, dense_gradient[output].second_biases, 0.001F);
    check(layers.output_weights, dense_gradient[output].output_weights, 0.001F);
}

} // namespace

} // namespace heatmate::tuning
