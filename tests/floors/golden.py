"""Floors that have been released. If one of these changes, every shared dungeon link has too."""

# width, height, seed, depth
GOLDEN = {
    (80, 25, "hello", 1): "89081e001fa2ea68",
    (80, 25, "hello", 2): "9495b328d2c6440b",
    (80, 25, "hello", 3): "4edd209cf99bbab7",
    (80, 25, "hello", 4): "5a4a5510aac46f7e",
    (80, 25, "hello", 5): "facfb8fe4a9c224c",
    (80, 25, "hello", 6): "0dfc8094855a74e3",
    (80, 25, "迷路", 2): "32be749402b35284",
    (80, 25, "迷路", 4): "28805d01e42343f0",
    (80, 25, "迷路", 5): "1fd29259b993bc62",
    (80, 25, "迷路", 7): "93f8a454c8312934",
    (80, 25, "", 1000): "a560c4b0e792156b",
    (40, 20, "hello", 1): "db7d26160e3dc710",
    (63, 23, "hello", 4): "f06437b334a05c97",
    (120, 40, "42", 5): "07b0c129f4e5a14f",
    (41, 100, "hello", 2): "365c0a32d60113ea",
    (200, 100, "hello", 6): "8ef4f143389c88b6",
}
