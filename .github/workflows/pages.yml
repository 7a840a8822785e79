# Puts the latest release's offline edition on GitHub Pages. docs/offline.md has the two settings that this needs.
name: Pages

on:
  release:
    types: [released]
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency: pages

jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - run: |
          gh release download --repo "$GITHUB_REPOSITORY" --pattern parlour-site.zip
          unzip -q parlour-site.zip -d site
        env:
          GH_TOKEN: ${{ github.token }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site
      - id: deploy
        uses: actions/deploy-pages@v5
