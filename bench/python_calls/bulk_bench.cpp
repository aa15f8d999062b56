// The recipe of docs/bulk.md, in one process and on two Dask workers.
#include <fmt/core.h>

#include "../harness.hpp"
#include "interpreter.hpp"

namespace edgewise::bench::python {
namespace {

constexpr const char* cluster_of_two = R"py(
from distributed import Client, LocalCluster

def walks(seeds):
    levels = (edgewise.generate(seed, rooms=12, locks=2)[0] for seed in seeds)
    return [each.path(each.start, each.exit, doors="all", avoid_props=True).cost for each in levels]

def walks_on_workers(seeds, batch=500):
    batches = [seeds[first : first + batch] for first in range(0, len(seeds), batch)]
    return sum(client.gather(client.map(walks, batches, pure=False)), [])

cluster = LocalCluster(
    n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None,
    scheduler_kwargs={"dashboard_address": "127.0.0.1:0"}, worker_dashboard_address="127.0.0.1:0")
client = Client(cluster)
)py";

void measure_bulk() {
    static constexpr int levels = 4000;
    run(cluster_of_two);
    const std::vector<double> times =
        race({[] { run(fmt::format("alone = walks(range({}))", levels)); },
              [] { run(fmt::format("shared = walks_on_workers(range({}))", levels)); }});
    run("client.close(); cluster.close()");
    require(number_from("alone == shared") == 1, "the same walks from the workers");
    fmt::print("  levels a second: {:.0f} in one process, {:.0f} on two workers\n",
               levels / times[0], levels / times[1]);
    at_least("two workers over one process", times[0] / times[1], 1.6);
}

const Listed bulk_benchmark("bulk", measure_bulk);

}  // namespace
}  // namespace edgewise::bench::python
