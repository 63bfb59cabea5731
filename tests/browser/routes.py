"""A link to every mode."""

EVERY_MODE = [
    "#/maze?size=8x8&seed=a",
    "#/daily",
    "#/descent?seed=a",
    "#/dungeon?seed=a",
    "#/print?seed=a",
    "#/lab/build",
    "#/lab/search",
    "#/lab/check",
    "#/lab/dungeon",
    "#/lab/diff",
]

# Resolves with the state that the page settles in. The shell's listener runs before this one.
OPEN_MODE = """(link) => new Promise((resolve, reject) => {
    const settle = () => {
        const { state } = document.body.dataset;
        if (state === "loading") setTimeout(settle, 20);
        else resolve(state);
    };
    setTimeout(reject, 90_000, new Error(`${link} never settled`));
    if (location.hash === link) return settle();
    addEventListener("hashchange", settle, { once: true });
    location.hash = link;
})"""
