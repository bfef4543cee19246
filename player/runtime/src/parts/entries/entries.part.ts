// Follows the server's answer to the form: on with the game, to the mailed code, or to the limit.
import { remember } from "../leads/returning";
import "./hooks";

parts.push((game) => {
  game.followEntry = async (asked, email) => {
    let answer = asked;
    if (asked.entry === "confirm") {
      // The marketer has turned confirming on since this page was loaded.
      if (!game.confirmEmail) return location.reload();
      game.keepEntry?.({ asked, email });
      const confirmed = await game.confirmEmail(asked, email);
      if (!confirmed) {
        game.keepEntry?.();
        return game.form?.reopen();
      }
      answer = confirmed;
    }
    if (answer.entry === "limit") {
      if (!game.meetLimit) return location.reload();
      game.meetLimit(answer);
    } else {
      game.entry = answer;
      remember(game, email);
    }
    game.form?.leave();
  };
});
