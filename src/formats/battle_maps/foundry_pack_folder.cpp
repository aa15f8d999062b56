// A LevelDB pack has a record for each document, and one for each part of it: the scene at
// "!scenes!A" lists the id B among its walls, and that wall is at "!scenes.walls!A.B".
//
// LevelDB locks and rewrites a store even to read it, so it is given a copy in memory. The folder
// stays as it was, and can be read while Foundry has it open.
#include <leveldb/db.h>
#include <leveldb/env.h>
#include <leveldb/helpers/memenv.h>

#include "edgewise/grid/limits.hpp"
#include "edgewise/store/detail/json.hpp"
#include "formats/battle_maps/battle_maps.hpp"
#include "formats/battle_maps/foundry_floors.hpp"
#include "formats/battle_maps/foundry_pack.hpp"

namespace edgewise::formats::battle {
namespace {

using PackRecords = std::map<std::string, std::string>;

bool belongs_to_store(const std::filesystem::path& file) {
    const std::filesystem::path ending = file.extension();
    return file.filename() == "CURRENT" || file.filename().u8string().starts_with(u8"MANIFEST-") ||
           ending == ".ldb" || ending == ".sst" || ending == ".log";
}

std::filesystem::path folder_of_store(const Source& source) {
    if (source.files.has_folder(source.path)) return source.path;
    return source.path.has_parent_path() ? source.path.parent_path() : ".";
}

void require_sound(const leveldb::Status& status) {
    if (status.ok()) return;
    or_refuse<void>(fail(Error::Kind::syntax,
                         "the pack is damaged, or some of its files are missing; LevelDB says: " +
                             status.ToString()));
}

void copy_store(const Source& source, leveldb::Env& memory) {
    std::int64_t total = 0;
    for (const std::filesystem::path& file : source.files.list(folder_of_store(source))) {
        if (!belongs_to_store(file) || !source.files.has_file(file)) continue;
        std::string bytes = or_refuse(source.files.read(file));
        or_refuse(limits::check_file_bytes(total += std::ssize(bytes)));
        // This one is text, and git may have given it the line ending of Windows.
        if (file.filename() == "CURRENT") std::erase(bytes, '\r');
        require_sound(
            leveldb::WriteStringToFile(&memory, bytes, "pack/" + file.filename().string()));
    }
}

/// LevelDB tidies a store on another thread, which a browser does not have. This holds that work
/// back, for close() to run, since a store cannot close before it is done.
class OnOneThread : public leveldb::EnvWrapper {
public:
    using EnvWrapper::EnvWrapper;

    void Schedule(void (*work)(void*), void* on) override {
        waiting_ = [=] { work(on); };
    }
    void close(leveldb::DB* store) {
        while (waiting_) std::exchange(waiting_, nullptr)();
        delete store;
    }

private:
    std::function<void()> waiting_;
};

/// Those of its scenes, their parts and its adventures.
PackRecords read_records(const Source& source) {
    const std::unique_ptr<leveldb::Env> memory(leveldb::NewMemEnv(leveldb::Env::Default()));
    copy_store(source, *memory);
    leveldb::Options options;
    OnOneThread threadless(memory.get());
    options.env = &threadless;
    options.paranoid_checks = true;  // Or it would pass over damaged records in silence.
    leveldb::DB* opened = nullptr;
    require_sound(leveldb::DB::Open(options, "pack", &opened));
    const std::shared_ptr<leveldb::DB> store(opened, [&](auto* done) { threadless.close(done); });

    leveldb::ReadOptions reading;
    reading.verify_checksums = true;
    reading.fill_cache = false;
    const std::unique_ptr<leveldb::Iterator> record(store->NewIterator(reading));
    PackRecords records;
    std::int64_t total = 0;
    for (const char* prefix : {"!adventures!", "!scenes"}) {
        for (record->Seek(prefix); record->Valid() && record->key().starts_with(prefix);
             record->Next()) {
            total += static_cast<std::int64_t>(record->key().size() + record->value().size());
            or_refuse(limits::check_file_bytes(total));
            records.emplace_hint(records.end(), record->key().ToString(),
                                 record->value().ToString());
        }
        require_sound(record->status());
    }
    return records;
}

/// Puts each part that is read in place of its id. Those that are only counted stay ids.
Props with_its_parts(Props scene, std::string_view id, PackRecords& records, Losses& losses) {
    for (const char* kind : {"levels", "walls", "lights", "tiles"}) {
        const Value* listed = scene.find(kind);
        if (listed == nullptr || listed->get<Value::List>() == nullptr) continue;
        Value::List parts;
        for (const Value& entry : *listed->get<Value::List>()) {
            Result<Value> part = entry;
            if (const auto* part_id = entry.get<std::string>()) {
                const auto record =
                    records.extract(fmt::format("!scenes.{}!{}.{}", kind, id, *part_id));
                part = detail::parse_json(record ? record.mapped() : "");
            }
            if (part) parts.push_back(std::move(*part));
            losses.count(int{!part}, "parts of scenes that are missing from the pack, or damaged");
        }
        scene.set(kind, std::move(parts));
    }
    return scene;
}

}  // namespace

bool is_pack_folder(const Source& source) {
    if (source.path.empty()) return false;
    return (belongs_to_store(source.path) || source.files.has_folder(source.path)) &&
           source.files.has_file(folder_of_store(source) / "CURRENT");
}

std::vector<Value> read_pack_folder(const Source& source, Losses& losses) {
    PackRecords records = read_records(source);
    std::vector<Value> documents;
    for (const auto& [key, text] : records) {
        if (key.starts_with("!scenes.")) break;  // The parts come last.
        const Result<Value> document = detail::parse_json(text);
        if (!document || document->get<Props>() == nullptr) {
            losses.name(fmt::format("the record \"{}\" was skipped: it is no JSON object", key),
                        "further records that were skipped");
            continue;
        }
        const std::string id = key.substr(key.rfind('!') + 1);
        documents.emplace_back(with_its_parts(*document->get<Props>(), id, records, losses));
    }
    std::ranges::stable_sort(documents, {},
                             [](const Value& document) { return text_at(document, {"name"}); });
    return documents;
}

}  // namespace edgewise::formats::battle
