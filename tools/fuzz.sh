# Sourced by ./dev.

# fuzz_reader NAME SECONDS
# What it learns is kept in build/fuzz/runs/NAME/corpus for the next run, beside any finding.
fuzz_reader() (
    root=$PWD
    mkdir -p "build/fuzz/runs/$1/corpus"
    cd "build/fuzz/runs/$1"
    cp "$root"/tests/fuzz/beside/* .
    # Every word that the readers look for stands in quotes in their source.
    grep -rohE '"[A-Za-z_][A-Za-z_0-9-]+"' "$root"/src/{store,formats,saves,codecs/biome} \
        "$root"/include | sort -u >words
    "$root/build/fuzz/tests/edgewise-fuzz" "--reader=$1" "-max_total_time=$2" -dict=words \
        -max_len=32768 -timeout=120 -rss_limit_mb=4096 -entropic_scale_per_exec_time=1 \
        -print_final_stats=1 corpus "$root/tests/fuzz/seeds/$1"
)
