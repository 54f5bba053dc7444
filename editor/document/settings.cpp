#include "editor/document/settings.hpp"

#include <nlohmann/json.hpp>

#include "editor/document/folders.hpp"
#include "engine/level/text.hpp"

namespace snakelab {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Settings, ui_scale, window_width, window_height, panel_width,
                                                grid, show_checks, show_ghost, recent)

namespace {

using Json = nlohmann::json;
constexpr std::size_t most_recent = 12;

Settings read_settings(const Path& path) {
    Settings settings;
    try {
        settings = Json::parse(read_file(path).value_or("{}")).get<Settings>();
    } catch (const Json::exception&) {
        return {};
    }
    if (settings.ui_scale != 0)
        settings.ui_scale = std::clamp(settings.ui_scale, least_ui_scale, most_ui_scale);
    settings.window_width = std::clamp(settings.window_width, 640, 8000);
    settings.window_height = std::clamp(settings.window_height, 400, 8000);
    return settings;
}

}  // namespace

SettingsFile::SettingsFile(const Path& folder) : path_(folder / "settings.json") {
    values = stored_ = read_settings(path_);
}

Result<> SettingsFile::save() {
    if (values == stored_) return {};
    const FileLock lock = FileLock::on_folder(path_.parent_path());
    Json merged = read_settings(path_);
    const Json before = std::exchange(stored_, values);
    const Json now = values;
    for (const auto& [key, value] : now.items())
        if (value != before[key]) merged[key] = value;
    return write_file(path_, merged.dump(2) + '\n');
}

void SettingsFile::add_recent(const Path& path) {
    const std::string name = path.string();
    if (!is_utf8(name)) return;
    values.recent = stored_.recent = read_settings(path_).recent;
    std::erase(values.recent, name);
    values.recent.insert(values.recent.begin(), name);
    if (values.recent.size() > most_recent) values.recent.pop_back();
    save();
}

}  // namespace snakelab
