import { expect } from "@playwright/test";
import { forecaster, labWith, share, test } from "./host.ts";

test("the first click after typing a public address counts", async ({ page, notes }) => {
  await notes(labWith(forecaster, 'panels="share"'));
  const dialog = await share(page, "Snippet");
  await dialog.getByText("Public address", { exact: true }).click();
  const field = dialog.getByRole("textbox", { name: /hosted/ });
  await field.pressSequentially("a.org/");
  await dialog.getByRole("button", { name: "Link", exact: true }).click();
  const link = dialog.getByRole("textbox", { name: "Link", exact: true });
  await expect(link).toHaveValue(/^https:\/\/a\.org\/#/);

  await field.clear();
  await field.pressSequentially("my notes");
  await field.press("Enter");
  await expect(dialog).toContainText("web address");
  await expect(link).toHaveValue(/^https:\/\/a\.org\/#/);
});
