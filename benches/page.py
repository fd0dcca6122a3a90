"""The day-3 page: its size, and the time from a keystroke to the laid-out answer."""

import os
import shutil
import statistics
import subprocess
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

TYPED = ["{2||1|0}", "{1,{2|0}|*,v} + ^*", "1", "up + star", "^9 + *9 + {1|-1}", "99·{3|{2|^}}"]

# Types each text a letter at a time, and gives the milliseconds of each.
KEYSTROKES = """async texts => {
    const [search, times] = [document.getElementById("search"), []];
    for (const text of texts) {
        for (let length = 1; length <= text.length; length++) {
            await new Promise(next => requestAnimationFrame(() => setTimeout(next, 20)));
            const start = performance.now();
            search.value = text.slice(0, length);
            search.dispatchEvent(new Event("input"));
            document.body.offsetHeight;
            times.push(performance.now() - start);
        }
    }
    return times;
}"""


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        command = [os.environ["DAYBOOK"], "census", "--report", "--quiet", "--out", folder]
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
        report = Path(folder, "report.html")
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        page.goto(f"{report.as_uri()}#values?all=1&sort=mean")
        page.wait_for_selector("#search")
        first, *times = page.evaluate(KEYSTROKES, TYPED)
        print(f"\nThe day-3 page has {report.stat().st_size / 1e6:.2f} MB.")
        print(f"  the median of {len(times)} keystrokes {statistics.median(times):6.1f} ms")
        print(f"  the slowest of them         {max(times):6.1f} ms")
        print(f"  the first of them           {first:6.1f} ms")


if __name__ == "__main__":
    main()
