add_subdirectory(gallery)
