# A daily site on GitHub Pages. Copy this to .github/workflows/ in a PRIVATE repository, since it
# commits the archive, which holds the future puzzles and their answers. See docs/dailies.md.
name: Daily site

on:
  schedule:
    # Twice a day, since a scheduled run can be late or dropped.
    - cron: "23 2,14 * * *"
  push:
    branches: [main]
  workflow_dispatch:

permissions: {}

concurrency:
  group: daily-site
  cancel-in-progress: false

jobs:
  build:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    permissions:
      contents: write
    steps:
      - name: Refuse to put the answers in a public repository
        env:
          GH_TOKEN: ${{ github.token }}
        run: test "$(gh api "repos/$GITHUB_REPOSITORY" --jq .private)" = true
      - uses: actions/checkout@v5
        with:
          # The branch as it is now, with what the run before this one committed.
          ref: ${{ github.ref }}
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
          cache: pip
      - run: pip install -r requirements.txt
      - name: Keep the archive 60 days ahead
        run: |
          fastzip daily morning --days 60 -o archive.jsonl
          fastzip verify archive.jsonl
      - name: Commit it, so that no published day is ever made again
        run: |
          git config user.name "github-actions[bot]"
          git config user.email "41898282+github-actions[bot]@users.noreply.github.com"
          git add archive.jsonl
          git diff --cached --quiet || git commit -m "Extend the archive"
          git push
      - name: Build the site
        run: fastzip site archive.jsonl -o site --title "Morning puzzles"
      - uses: actions/upload-pages-artifact@v4
        with:
          path: site

  deploy:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
