// What it takes to read a map file.
#pragma once

#include <gridway/base.hpp>

#include <array>
#include <string_view>

namespace gridway {

/// What counts as a wall, in the files that do not say so themselves: see gw_read_options.
struct ReadOptions {
    std::vector<std::string> layers = {}, properties = {}, walls = {};
    std::optional<std::string> cost_property = {}, level = {};
    bool costs = false;
};

/// A file in memory. All but the map are named by their path from the map's folder.
struct File {
    std::string name;
    std::string_view bytes;
};

namespace detail {

/// Options as C takes them, for as long as this and they last.
class RawOptions {
  public:
    explicit RawOptions(const ReadOptions &options) {
        names_.reserve(options.layers.size() + options.properties.size() + options.walls.size());
        add(options.layers, raw_.layers, raw_.layer_count);
        add(options.properties, raw_.properties, raw_.property_count);
        add(options.walls, raw_.walls, raw_.wall_count);
        raw_.cost_property = options.cost_property ? options.cost_property->c_str() : nullptr;
        raw_.level = options.level ? options.level->c_str() : nullptr;
        raw_.costs = options.costs ? 1U : 0U;
    }

    const gw_read_options *get() const { return &raw_; }

  private:
    void add(const std::vector<std::string> &names, const char *const *&first, size_t &count) {
        first = names_.data() + names_.size();
        count = names.size();
        for (const std::string &name : names) {
            names_.push_back(name.c_str());
        }
    }

    std::vector<const char *> names_;
    gw_read_options raw_{};
};

inline std::vector<gw_file> raw_files(Span<File> files) {
    std::vector<gw_file> list;
    for (const File &file : files) {
        const auto *bytes = reinterpret_cast<const uint8_t *>(file.bytes.data());
        list.push_back({file.name.c_str(), bytes, file.bytes.size()});
    }
    return list;
}

} // namespace detail

/// One thing that an option can name, and a few words that help to choose.
struct Choice {
    std::string name, about;
};

/// What a file offers for `ReadOptions` to name.
struct Contents {
    std::vector<Choice> levels, layers, properties, values;
    /// A message for each file that the map refers to but that could not be read.
    std::vector<std::string> unread;

    /// Lists what is in a file that `Map::open` would read.
    static Contents open(const std::string &path, const ReadOptions &options = {}) {
        return list(gw_contents_open, path.c_str(), detail::RawOptions(options).get());
    }

    /// The same for the files that `Map::read` would.
    static Contents read(Span<File> files, const ReadOptions &options = {}) {
        return list(gw_contents_read, detail::raw_files(files).data(), files.size(),
                    detail::RawOptions(options).get());
    }

  private:
    template <class Function, class... Arguments>
    static Contents list(Function function, Arguments... arguments) {
        const detail::Owner<gw_contents, gw_contents_free> owner(
            detail::get<gw_contents>(function, arguments...));
        Contents all;
        // In the order of gw_choice_kind.
        const std::array lists{&all.levels, &all.layers, &all.properties, &all.values};
        for (const auto &choice : detail::list<gw_choice>(gw_contents_choices, owner.handle())) {
            if (choice.kind < lists.size()) {
                lists[choice.kind]->push_back({choice.name, choice.about});
            } else if (choice.kind == GW_CHOICE_KIND_UNREAD) {
                all.unread.emplace_back(choice.about);
            }
        }
        return all;
    }
};

} // namespace gridway
