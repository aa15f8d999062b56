find_package(Threads REQUIRED)  # For PathBatch.
target_link_libraries(edgewise_nav PRIVATE Threads::Threads)
