#include "editor/files/preferences.hpp"

#include <nlohmann/json.hpp>

#include "editor/files/folders.hpp"
#include "engine/base/text.hpp"

namespace snakelab {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Preferences, ui_scale, window_width, window_height,
                                                panel_width, grid, show_checks, show_ghost, recent, players)

namespace {

using Json = nlohmann::json;
constexpr std::size_t most_recent = 12;

Preferences read_preferences(const Path& path) {
    Preferences preferences;
    try {
        preferences = Json::parse(read_file(path).value_or("{}")).get<Preferences>();
    } catch (const Json::exception&) {
        return {};
    }
    if (preferences.ui_scale != 0)
        preferences.ui_scale = std::clamp(preferences.ui_scale, least_ui_scale, most_ui_scale);
    preferences.window_width = std::clamp(preferences.window_width, 640, 8000);
    preferences.window_height = std::clamp(preferences.window_height, 400, 8000);
    return preferences;
}

}  // namespace

PreferencesFile::PreferencesFile(const Path& folder) : path_(folder / "settings.json") {
    values = stored_ = read_preferences(path_);
}

Result<> PreferencesFile::save() {
    if (values == stored_) return {};
    const FileLock lock = FileLock::on_folder(path_.parent_path());
    Json merged = read_preferences(path_);
    const Json before = std::exchange(stored_, values);
    const Json now = values;
    for (const auto& [key, value] : now.items())
        if (value != before[key]) merged[key] = value;
    return write_file(path_, merged.dump(2) + '\n');
}

void PreferencesFile::add_recent(const Path& path) {
    const std::string name = path.string();
    if (!is_utf8(name)) return;
    values.recent = stored_.recent = read_preferences(path_).recent;
    std::erase(values.recent, name);
    values.recent.insert(values.recent.begin(), name);
    if (values.recent.size() > most_recent) values.recent.pop_back();
    save();
}

}  // namespace snakelab
