// The catalogue, and rules.
#ifndef DOMINO_RULES_HPP
#define DOMINO_RULES_HPP

#include "moves.hpp"

namespace domino {

using Variant = domino_variant;
using OptionInfo = domino_option_info;

inline std::vector<Variant> variants() {
    return detail::each<Variant>(domino_variant_count(), domino_variant_get);
}

inline std::vector<OptionInfo> options() {
    return detail::each<OptionInfo>(domino_option_count(), domino_option_get);
}

/// One option to set: `{"players", 3}`, `{"teams", true}` or `{"wild", "5-3"}`.
struct Option {
    Option(std::string option, std::string text) : name(std::move(option)), value(std::move(text)) {}

    template <class Number, class = std::enable_if_t<std::is_integral_v<Number>>>
    Option(std::string option, Number number) : name(std::move(option)) {
        if constexpr (std::is_same_v<Number, bool>) {
            value = number ? "true" : "false";
        } else {
            value = std::to_string(number);
        }
    }

    std::string name, value;
};

namespace detail {

template <class Headings, class Paragraph, class Raw>
auto sections(Headings list_headings, Paragraph paragraph, const Raw *rules) {
    const auto headings = list<const char *>(list_headings, rules).value();
    std::vector<std::pair<std::string, std::string>> all;
    for (size_t index = 0; index < headings.size(); ++index) {
        all.emplace_back(headings[index], text(paragraph, rules, index).value());
    }
    return all;
}

} // namespace detail

/// A variant with every option resolved and checked.
class Rules : public detail::Value<domino_rules, domino_rules_free, domino_rules_copy> {
public:
    using Value::Value;

    static Result<Rules> create(const std::string &variant, const std::vector<Option> &set = {}) {
        std::vector<domino_option> raw;
        for (const Option &each : set) raw.push_back({each.name.c_str(), each.value.c_str()});
        return detail::get<domino_rules *, Rules>(domino_rules_new, variant.c_str(), raw.data(),
                                                  raw.size());
    }
#ifndef DOMINO_NO_FILES
    /// Reads a rules file in JSON or TOML.
    static Result<Rules> from_text(const std::string &text) {
        return detail::get<domino_rules *, Rules>(domino_rules_from_text, text.c_str());
    }

    /// The same rules with credits, for writing a rules file. Empty text stands for none.
    Result<Rules> with_credits(const std::string &title, const std::string &author = {},
                               const std::string &description = {}) const {
        return detail::get<domino_rules *, Rules>(domino_rules_with_credits, get(), title.c_str(),
                                                  author.c_str(), description.c_str());
    }
    /// The credits of the rules file; each is empty if the file has none.
    std::string title() const { return detail::text(domino_rules_title, get()).value(); }
    std::string author() const { return detail::text(domino_rules_author, get()).value(); }
    std::string description() const { return detail::text(domino_rules_description, get()).value(); }
#endif

    Variant variant() const { return detail::get<Variant>(domino_rules_variant, get()).value(); }
    Result<std::string> option(const std::string &name) const {
        return detail::text(domino_rules_option, get(), name.c_str());
    }
    Result<int32_t> number(const std::string &name) const {
        return detail::get<int32_t>(domino_rules_number, get(), name.c_str());
    }
    /// An option that is a list or a tile. `list<Tile>` gives tiles in place of their numbers.
    template <class Item = int32_t> Result<std::vector<Item>> list(const std::string &name) const {
        return detail::list<int32_t, Item>(domino_rules_list, get(), name.c_str());
    }
    /// The rules in plain English: each heading with its paragraph.
    std::vector<std::pair<std::string, std::string>> how_to_play() const {
        return detail::sections(domino_rules_headings, domino_rules_how_to_play, get());
    }
    std::vector<Tile> tiles() const {
        return detail::list<domino_tile, Tile>(domino_rules_tiles, get()).value();
    }
    std::string to_text() const { return detail::text(domino_rules_to_text, get()).value(); }
#ifndef DOMINO_NO_FILES
    std::string to_json() const { return detail::text(domino_rules_to_json, get()).value(); }
    std::string to_toml() const { return detail::text(domino_rules_to_toml, get()).value(); }
#endif
};

} // namespace domino

#endif
