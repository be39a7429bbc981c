using Microsoft.Xna.Framework.Graphics;
using Microsoft.Xna.Framework.Input;

namespace StardewValley
{
    public partial interface IKeyboardSubscriber
    {
        bool Selected { get; set; }

        void RecieveTextInput(char inputChar);
        void RecieveTextInput(string text);
        void RecieveCommandInput(char command);
        void RecieveSpecialInput(Keys key);
    }

    /// <summary>Hands the window's text to one text box. Text comes apart from keys, as an input method's does.</summary>
    public partial class KeyboardDispatcher
    {
        private readonly Queue<char> typed = new();
        private IKeyboardSubscriber? subscriber;
        private bool wasPasting;

        internal KeyboardDispatcher() { }

        internal string Clipboard { get; set; } = "";

        public IKeyboardSubscriber? Subscriber
        {
            get => subscriber;
            set
            {
                IKeyboardSubscriber? earlier = subscriber;
                if (earlier == value)
                    return;
                subscriber = value;
                if (earlier is not null)
                    earlier.Selected = false;
                if (value is not null)
                    value.Selected = true;
            }
        }

        /// <summary>The window's text event, which comes between ticks and is lost when no box is selected then.</summary>
        internal void Type(string text)
        {
            if (subscriber is not null)
                foreach (char character in text)
                    typed.Enqueue(character);
        }

        /// <summary>A paste is read from the keyboard's state, so suppressing its keys prevents it.</summary>
        public void Poll()
        {
            KeyboardState keys = Game1.input.GetKeyboardState();
            bool pasting = keys.IsKeyDown(Keys.V) && (keys.IsKeyDown(Keys.LeftControl) || keys.IsKeyDown(Keys.RightControl));
            if (pasting && !wasPasting)
                subscriber?.RecieveTextInput(Clipboard);
            wasPasting = pasting;
            while (typed.TryDequeue(out char character))
                if (char.IsControl(character))
                    subscriber?.RecieveCommandInput(character);
                else
                    subscriber?.RecieveTextInput(character);
        }
    }
}

namespace StardewValley.Menus
{
    public delegate void TextBoxEvent(TextBox sender);

    public partial class TextBox : IKeyboardSubscriber
    {
        private string content = "";
        private bool selected;

        public int textLimit = -1;
        public bool limitWidth = true;

        public TextBox(Texture2D? textBoxTexture, Texture2D? caretTexture, SpriteFont font, Color textColor) =>
            (Font, Width) = (font, textBoxTexture?.Width ?? 0);

        public event TextBoxEvent? OnEnterPressed;
        public event TextBoxEvent? OnBackspacePressed;

        public SpriteFont Font { get; }
        public int Width { get; set; }

        public string Text
        {
            get => content;
            set
            {
                content = value;
                while (limitWidth && content != "" && Font.MeasureString(content).X > Width - 21)
                    content = content[..^1];
            }
        }

        public bool Selected
        {
            get => selected;
            set
            {
                selected = value;
                if (value)
                    Game1.keyboardDispatcher.Subscriber = this;
                else if (Game1.keyboardDispatcher.Subscriber == this)
                    Game1.keyboardDispatcher.Subscriber = null;
            }
        }

        public void RecieveSpecialInput(Keys key) { }
        public virtual void RecieveTextInput(char inputChar) => RecieveTextInput(inputChar.ToString());

        /// <summary>The limit is tested before adding, so a paste can pass it.</summary>
        public virtual void RecieveTextInput(string text)
        {
            if (Selected && (textLimit < 0 || Text.Length < textLimit))
                Text += text;
        }

        public virtual void RecieveCommandInput(char command)
        {
            if (command == '\r')
                OnEnterPressed?.Invoke(this);
            else if (command == '\b' && Text != "")
                (OnBackspacePressed ?? (box => box.Text = box.Text[..^1]))(this);
        }
    }
}
