// The catalogue of trick games, and their rules.
#ifndef DOMINO_TRICKS_RULES_HPP
#define DOMINO_TRICKS_RULES_HPP

#include "../rules.hpp"

namespace domino::tricks {

inline std::vector<Variant> variants() {
    return detail::each<Variant>(domino_tricks_variant_count(), domino_tricks_variant_get);
}

inline std::vector<OptionInfo> options() {
    return detail::each<OptionInfo>(domino_tricks_option_count(), domino_tricks_option_get);
}

/// A trick game with every option resolved and checked.
class Rules
    : public detail::Value<domino_tricks_rules, domino_tricks_rules_free, domino_tricks_rules_copy> {
public:
    using Value::Value;

    static Result<Rules> create(const std::string &variant, const std::vector<Option> &set = {}) {
        std::vector<domino_option> raw;
        for (const Option &each : set) raw.push_back({each.name.c_str(), each.value.c_str()});
        return detail::get<domino_tricks_rules *, Rules>(domino_tricks_rules_new, variant.c_str(),
                                                         raw.data(), raw.size());
    }
    /// Reads a rules file in JSON or TOML.
    static Result<Rules> from_text(const std::string &text) {
        return detail::get<domino_tricks_rules *, Rules>(domino_tricks_rules_from_text, text.c_str());
    }

    /// The same rules with credits, for writing a rules file. Empty text stands for none.
    Result<Rules> with_credits(const std::string &title, const std::string &author = {},
                               const std::string &description = {}) const {
        return detail::get<domino_tricks_rules *, Rules>(domino_tricks_rules_with_credits, get(),
                                                         title.c_str(), author.c_str(),
                                                         description.c_str());
    }
    /// The credits of the rules file; each is empty if the file has none.
    std::string title() const { return detail::text(domino_tricks_rules_title, get()).value(); }
    std::string author() const { return detail::text(domino_tricks_rules_author, get()).value(); }
    std::string description() const {
        return detail::text(domino_tricks_rules_description, get()).value();
    }

    Variant variant() const {
        return detail::get<Variant>(domino_tricks_rules_variant, get()).value();
    }
    /// The names of the options that this variant has.
    std::vector<std::string> options() const {
        return detail::list<const char *, std::string>(domino_tricks_rules_options, get()).value();
    }
    Result<std::string> option(const std::string &name) const {
        return detail::text(domino_tricks_rules_option, get(), name.c_str());
    }
    Result<int32_t> number(const std::string &name) const {
        return detail::get<int32_t>(domino_tricks_rules_number, get(), name.c_str());
    }
    /// The rules in plain English: each heading with its paragraph.
    std::vector<std::pair<std::string, std::string>> how_to_play() const {
        return detail::sections(domino_tricks_rules_headings, domino_tricks_rules_how_to_play, get());
    }
    std::vector<Tile> tiles() const {
        return detail::list<domino_tile, Tile>(domino_tricks_rules_tiles, get()).value();
    }
    std::string to_text() const { return detail::text(domino_tricks_rules_to_text, get()).value(); }
    std::string to_json() const { return detail::text(domino_tricks_rules_to_json, get()).value(); }
    std::string to_toml() const { return detail::text(domino_tricks_rules_to_toml, get()).value(); }
};

} // namespace domino::tricks

#endif
