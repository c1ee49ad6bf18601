#include "storage/text_search.hpp"

#include "core/text.hpp"
#include "core/unicode.hpp"
#include "platform/letter_case.hpp"

#include <algorithm>
#include <array>

namespace heatmate {
namespace {

struct PlainLetter {
    std::string_view plain;
    std::u32string_view accented;
};

constexpr std::array plain_letters{
    PlainLetter{"a", U"àáâãäåāăąǎạảấầẩẫậắằẳẵặ"},
    PlainLetter{"c", U"çćĉċč"},
    PlainLetter{"d", U"ďđðḍ"},
    PlainLetter{"e", U"èéêëēĕėęěəẹẻẽếềểễệ"},
    PlainLetter{"g", U"ĝğġģ"},
    PlainLetter{"h", U"ĥħḥ"},
    PlainLetter{"i", U"ìíîïĩīĭįıǐỉị"},
    PlainLetter{"j", U"ĵ"},
    PlainLetter{"k", U"ķ"},
    PlainLetter{"l", U"ĺļľŀł"},
    PlainLetter{"n", U"ñńņňṇ"},
    PlainLetter{"o", U"òóôõöøōŏőơǒọỏốồổỗộớờởỡợ"},
    PlainLetter{"r", U"ŕŗřṛ"},
    PlainLetter{"s", U"śŝşšșṣ"},
    PlainLetter{"t", U"ţťŧțṭ"},
    PlainLetter{"u", U"ùúûüũūŭůűųưǔụủứừửữự"},
    PlainLetter{"w", U"ŵ"},
    PlainLetter{"y", U"ýÿŷỳỵỷỹ"},
    PlainLetter{"z", U"źżž"},
    PlainLetter{"ae", U"æ"},
    PlainLetter{"oe", U"œ"},
    PlainLetter{"ss", U"ß"},
    PlainLetter{"th", U"þ"},
    PlainLetter{"е", U"ё"},
    PlainLetter{"и", U"й"},
    PlainLetter{"і", U"ї"},
    PlainLetter{"у", U"ў"},
    PlainLetter{"α", U"ά"},
    PlainLetter{"ε", U"έ"},
    PlainLetter{"η", U"ή"},
    PlainLetter{"ι", U"ίϊΐ"},
    PlainLetter{"ο", U"ό"},
    PlainLetter{"υ", U"ύϋΰ"},
    PlainLetter{"ω", U"ώ"},
    PlainLetter{"σ", U"ς"},
    PlainLetter{"", U"'’‘ʼ´`"},
    PlainLetter{" ", U",.:;-–—()\"“”/\u00A0\t"},
};

/// An accent that stands behind its letter as a character of its own, as macOS writes it.
bool is_combining_accent(char32_t character) {
    return character >= 0x300 && character <= 0x36F;
}

/// German and Nordic names are also written with an e in place of the dots or the stroke.
std::string with_umlauts_spelled_out(std::string_view text) {
    std::string spelled;
    while (!text.empty()) {
        const char32_t letter = platform::lowercase_of(take_character(text));
        append_utf8(spelled, letter);
        if (std::u32string_view(U"äöüø\u0308").find(letter) != std::u32string_view::npos)
            spelled += 'e';
    }
    return spelled;
}

} // namespace

std::string folded(std::string_view text) {
    std::string plain;
    while (!text.empty()) {
        if (const char byte = text.front(); is_letter(byte) || is_digit(byte)) {
            plain += is_upper(byte) ? static_cast<char>(byte - 'A' + 'a') : byte;
            text.remove_prefix(1);
            continue;
        }
        const char32_t letter = platform::lowercase_of(take_character(text));
        const auto* const known =
            letter == ' ' ? &plain_letters.back()
                          : std::ranges::find_if(plain_letters, [letter](const PlainLetter& row) {
                                return row.accented.find(letter) != std::u32string_view::npos;
                            });
        if (known == plain_letters.end() && !is_combining_accent(letter))
            append_utf8(plain, letter);
        else if (known != plain_letters.end() && (known->plain != " " || !plain.ends_with(' ')))
            plain += known->plain;
    }
    return replace_all(replace_all(trim(plain), "defense", "defence"), "center", "centre");
}

std::string searchable(std::string_view text) {
    const std::string plain = folded(text);
    std::string spellings = plain;
    const std::string without_e =
        replace_all(replace_all(replace_all(plain, "ue", "u"), "oe", "o"), "ae", "a");
    if (without_e != plain)
        spellings += "\n" + without_e;
    if (!is_ascii(text))
        if (const std::string with_e = folded(with_umlauts_spelled_out(text)); with_e != plain)
            spellings += "\n" + with_e;
    return spellings;
}

std::string search_key(std::string_view typed) {
    const std::string text = to_lower(with_plain_punctuation(trim(typed)));
    return folded(text.ends_with("'s") ? text.substr(0, text.size() - 2) : text);
}

bool has_words(std::string_view text, std::string_view typed) {
    const std::string spellings = searchable(text);
    return std::ranges::all_of(split_words(typed), [&](const std::string& word) {
        return spellings.find(search_key(word)) != std::string::npos;
    });
}

} // namespace heatmate
